//! The numbers of turns that a side can have had between two halves.

use std::ops::Range;

use crate::game::real::HalfInning;
use crate::game::real::model::Model;
use crate::game::{Half, Pair, Side, Team};

const BATTERS: u32 = Team::BATTERS as u32;
const OUTS: u32 = HalfInning::OUTS as u32;

/// The numbers of turns that the odds tell apart, for one side at the end of one half.
///
/// Below the limit of the starter whom the side faces, each number is a case of its own. From there
/// on only the batter due up matters, so nine more cases stand for all the rest.
#[derive(Clone, Copy, Debug)]
pub struct Turns {
    /// The halves in which the side has batted.
    halves: u32,
    /// How many of those began with a runner.
    placed_runners: u32,
    starter_limit: u32,
}

impl Turns {
    /// More runs than any game has, which stands for no limit.
    const COUNTLESS_RUNS: i32 = 1 << 24;

    /// Returns the cases for `side` when `half` has ended.
    pub fn after(model: &Model, half: Half, side: Side) -> Turns {
        let halves = half.inning - u8::from(side > half.batting);
        let has_runner = |&inning: &u8| model.format().starts_with_runner(Half::bottom(inning));
        Turns {
            halves: halves.into(),
            placed_runners: (1..=halves).filter(has_runner).count() as u32,
            starter_limit: model.card(!side).bullpen.starter_limit(),
        }
    }

    /// Returns the least number of turns in each case.
    pub fn cases(self) -> Range<u32> {
        self.fewest().min(self.starter_limit)..self.starter_limit + BATTERS
    }

    /// Returns the one of the [`Turns::cases`] that stands for `turns`.
    pub fn case_of(self, turns: u32) -> u32 {
        match turns.checked_sub(self.starter_limit) {
            Some(past_the_limit) => self.starter_limit + past_the_limit % BATTERS,
            None => turns.max(self.cases().start),
        }
    }

    /// Returns where the case of `turns` comes among the [`Turns::cases`].
    pub fn index(self, turns: u32) -> usize {
        (self.case_of(turns) - self.cases().start) as usize
    }

    /// Returns whether the starter is sure to have reached his limit.
    pub fn starter_is_done(self) -> bool {
        self.fewest() >= self.starter_limit
    }

    /// Returns the fewest and the most runs that the side can have in this `case`. Everyone who
    /// bats or is placed on base is put out, scores, or is one of up to three left on.
    pub fn runs(self, case: u32) -> (i32, i32) {
        let not_out = (case + self.placed_runners) as i32 - (OUTS * self.halves) as i32;
        let fewest = (not_out - 3 * self.halves as i32).max(0);
        if case < self.starter_limit {
            (fewest, not_out)
        } else {
            (fewest, Turns::COUNTLESS_RUNS)
        }
    }

    /// Returns the turns that it takes to make all the outs so far.
    fn fewest(self) -> u32 {
        OUTS * self.halves - self.placed_runners
    }
}

/// Returns how many pairs of cases the two sides have.
pub fn rows(cases: Pair<Turns>) -> usize {
    cases[Side::Away].cases().len() * cases[Side::Home].cases().len()
}

/// Returns where `turns` come among those pairs: by away's case, and within that by home's.
pub fn row_of(cases: Pair<Turns>, turns: Pair<u32>) -> usize {
    offset(cases, Side::Away, turns[Side::Away]) + offset(cases, Side::Home, turns[Side::Home])
}

/// Returns what `side`'s `turns` add to the number of a row.
pub fn offset(cases: Pair<Turns>, side: Side, turns: u32) -> usize {
    let index = cases[side].index(turns);
    match side {
        Side::Away => index * cases[Side::Home].cases().len(),
        Side::Home => index,
    }
}
