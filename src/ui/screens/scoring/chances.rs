//! The win chance of a game that is still growing, and may change anywhere.

use crate::analysis::Chances;
use crate::game::real::{Game, Situation};
use crate::ui::jobs::{Job, Waker};
use crate::view::{Basis, StandInOdds, StandIns};

#[derive(Default)]
pub struct LiveChances {
    /// Whom the odds are for, or are being worked out for.
    stand_ins: Option<StandIns>,
    working: Option<Job<Worked>>,
    worked: Option<Worked>,
}

struct Worked {
    odds: StandInOdds,
    /// Before the first step, and after each.
    situations: Vec<Situation>,
    chances: Vec<Chances>,
}

impl Worked {
    /// Works out the chances from the first of `situations` that differs from what it was.
    fn follow(&mut self, situations: Vec<Situation>) {
        let pairs = self.situations.iter().zip(&situations);
        self.chances
            .truncate(pairs.take_while(|(old, new)| old == new).count());
        for situation in &situations[self.chances.len()..] {
            self.chances.push(self.odds.at(situation));
        }
        self.situations = situations;
    }
}

impl LiveChances {
    /// Catches up with `game`. New odds, as for another lineup, are worked out off the screen's thread.
    pub fn follow(&mut self, game: &Game, waker: &Waker) {
        let book = game.book();
        let situations: Vec<Situation> = (0..=book.steps())
            .map(|step| book.situation(step))
            .collect();
        let stand_ins = StandIns::of(game);
        if stand_ins != self.stand_ins {
            self.worked = None;
            self.working = stand_ins.clone().map(|stand_ins| {
                waker.spawn(move || {
                    let mut worked = Worked {
                        odds: stand_ins.odds(),
                        situations: Vec::new(),
                        chances: Vec::new(),
                    };
                    worked.follow(situations);
                    worked
                })
            });
            self.stand_ins = stand_ins;
            return;
        }
        if let Some(worked) = Job::take_finished(&mut self.working) {
            self.worked = Some(worked);
        }
        if let Some(worked) = &mut self.worked {
            worked.follow(situations);
        }
    }

    pub fn is_on(&self) -> bool {
        self.stand_ins.is_some()
    }

    /// Returns the chances as far as the first `steps`, and whom they are for, once they are known.
    pub fn up_to(&self, steps: usize) -> Option<(&[Chances], Basis)> {
        let worked = self.worked.as_ref()?;
        Some((worked.chances.get(..=steps)?, worked.odds.basis()))
    }
}
