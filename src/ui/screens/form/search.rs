//! The search through every batting order, which runs on a thread of its own.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use crate::analysis::{Orders, real};
use crate::game::roster::Roster;
use crate::game::{Rules, Slot, Team};
use crate::ui::jobs::{Job, Waker};

/// A new batting order, which names for each place the batter who moves there.
pub type BattingOrder = [Slot; Team::BATTERS];

/// A search, and then what it found. Dropping it stops the work.
pub struct OrderSearch {
    rules: Rules,
    /// The work gives `None` only if it is stopped.
    job: Option<Job<Option<Orders>>>,
    percent_done: Arc<AtomicU8>,
    orders: Option<Orders>,
}

impl OrderSearch {
    pub fn start(roster: Roster, rules: Rules, waker: &Waker) -> OrderSearch {
        let innings = rules.usual_innings();
        let percent_done = Arc::new(AtomicU8::new(0));
        let job = match rules {
            Rules::Classic => {
                let averages = roster.to_team().averages();
                waker.spawn(move || Some(Orders::search(averages, innings)))
            }
            Rules::Real => spawn_real_search(roster, percent_done.clone(), waker),
        };
        OrderSearch {
            rules,
            job: Some(job),
            percent_done,
            orders: None,
        }
    }

    /// Takes the result, if it has come.
    pub fn poll(&mut self) {
        if let Some(orders) = Job::take_finished(&mut self.job) {
            self.orders = orders;
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the result, once the search is over.
    pub fn orders(&self) -> Option<&Orders> {
        self.orders.as_ref()
    }

    /// Returns how far a search under the real rules has come. A classic one is over too soon.
    pub fn percent_done(&self) -> Option<u8> {
        (self.rules == Rules::Real).then(|| self.percent_done.load(Ordering::Relaxed))
    }
}

fn spawn_real_search(
    roster: Roster,
    percent_done: Arc<AtomicU8>,
    waker: &Waker,
) -> Job<Option<Orders>> {
    let screen = waker.clone();
    waker.spawn_cancellable(move |is_cancelled| {
        real::orders::search(&roster, Rules::Real.usual_innings(), |progress| {
            let percent = (100 * progress.done / progress.total) as u8;
            // A frame is drawn only when the bar has something new to show.
            if percent_done.swap(percent, Ordering::Relaxed) != percent {
                screen.wake();
            }
            if is_cancelled() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })
    })
}
