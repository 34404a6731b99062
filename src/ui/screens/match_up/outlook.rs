//! The exact odds of a game that has not begun, worked out off the screen's thread.

use crate::analysis::Chances;
use crate::analysis::fixture::{Odds, Scoring};
use crate::game::Fixture;
use crate::ui::jobs::{Job, Waker};

/// What one job comes back with. Under the real rules the scoring takes several times as long as
/// the chances, so it has a job of its own.
enum Answer {
    Chances(Chances, Odds),
    Scoring(Scoring),
}

impl Answer {
    fn about(fixture: &Fixture) -> Answer {
        let odds = Odds::new(fixture);
        Answer::Chances(odds.before_the_game(), odds)
    }
}

/// The odds of a game that keeps changing. Only one job runs at a time, and the next takes the game
/// as it is by then, so a key that is held down piles up no work.
///
/// The old figures stay up while the new ones are worked out, so that nothing flickers.
#[derive(Default)]
pub struct Outlook {
    pub chances: Option<Chances>,
    pub scoring: Option<Scoring>,
    job: Option<Job<Answer>>,
    /// The game that was last asked about, if no job has taken it yet.
    waiting: Option<Fixture>,
}

impl Outlook {
    /// Returns whether any figure is still to come for the game that was last asked about.
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    pub fn ask(&mut self, fixture: Fixture, waker: &Waker) {
        if self.is_working() {
            self.waiting = Some(fixture);
        } else {
            self.job = Some(waker.spawn(move || Answer::about(&fixture)));
        }
    }

    /// Takes the answer of a job that has finished, and starts the next.
    pub fn wake(&mut self, waker: &Waker) {
        let Some(answer) = Job::take_finished(&mut self.job) else {
            return;
        };
        if let Some(fixture) = self.waiting.take() {
            // The answer is about a game that is no longer on the screen.
            return self.ask(fixture, waker);
        }
        match answer {
            Answer::Chances(chances, odds) => {
                self.chances = Some(chances);
                self.job = Some(waker.spawn(move || Answer::Scoring(odds.scoring())));
            }
            Answer::Scoring(scoring) => self.scoring = Some(scoring),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;
    use crate::game::{Innings, Pair};
    use crate::testing::{gulls, otters};

    #[test]
    fn of_many_changes_only_the_first_and_the_last_are_worked_on() {
        let fixture = |innings| {
            let teams = Box::new(Pair::new(gulls(), otters()));
            Fixture::Classic(teams, Innings::new(innings).unwrap())
        };
        let (sender, wakes) = channel();
        let waker = Waker::new(move || sender.send(()).unwrap());
        let mut outlook = Outlook::default();
        for innings in 1..=20 {
            outlook.ask(fixture(innings), &waker);
        }
        let mut jobs = 0;
        while outlook.is_working() {
            wakes.recv().unwrap();
            outlook.wake(&waker);
            jobs += 1;
        }
        // The chances of the first, then the chances and the scoring of the last.
        assert_eq!(jobs, 3);
        let of_the_last = Odds::new(&fixture(20));
        assert_eq!(outlook.chances, Some(of_the_last.before_the_game()));
    }
}
