//! Every way that a half inning can end, for one batting order against one pitcher.
//!
//! The half is followed forwards, a turn at a time, with a chance for each field. Each turn adds one
//! to the outs, the runners or the runs, so the runs so far follow from the field and the number of
//! turns. It goes on until all but a negligible chance has reached the third out. Walk-offs are left
//! to the caller: runs after the winning one do not change who wins.

use std::collections::BTreeMap;

use super::series::Series;
use crate::analysis::real::NEGLIGIBLE;
use crate::analysis::real::field::Field;
use crate::analysis::real::running::Running;
use crate::analysis::real::turn::{Outcome, Turn};
use crate::game::real::model::Model;
use crate::game::real::{Count, Lead, Place};
use crate::game::roster::PlayerId;
use crate::game::{Side, Team};

const BATTERS: usize = Team::BATTERS;
/// Many fields may be left out of one half, so each must be well below a negligible chance.
const NOT_WORTH_FOLLOWING: f64 = NEGLIGIBLE / 10.0;

/// One way that a half can end, counted from where it was taken up.
#[derive(Clone, Copy, Debug)]
pub struct HalfEnd {
    pub runs: u32,
    /// The turns that are finished, which say who leads off next.
    pub turns: u32,
    pub chance: f64,
}

impl HalfEnd {
    /// Returns what these runs make of `lead`, if the `batting` side scores them.
    pub fn lead_after(&self, lead: Lead, batting: Side) -> Lead {
        match batting {
            Side::Away => Lead(lead.0 - self.runs as i32),
            Side::Home => Lead(lead.0 + self.runs as i32),
        }
    }
}

/// A home run that a half may have.
#[derive(Clone, Copy, Debug)]
pub struct HomeRun {
    /// The runs in the half before it.
    pub runs_before: u32,
    pub runs: u32,
    pub chance: f64,
}

/// A point in a half.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub batter: Place,
    pub count: Count,
    pub field: Field,
}

/// One batting order against one pitcher.
pub struct Batting {
    turns: [Turn; BATTERS],
    /// The outcomes of a whole turn, by the batter and the field.
    outcomes: Vec<[Vec<Outcome>; Field::SLOTS]>,
}

impl Batting {
    /// `running` has an entry for each of the `batting` side's order.
    pub fn new(model: &Model, batting: Side, pitcher: PlayerId, running: &[Running]) -> Batting {
        let turns: [Turn; BATTERS] = std::array::from_fn(|batter| {
            Turn::new(&model.match_up(batting, Place(batter as u8), pitcher))
        });
        let by_field = |batter: usize| {
            Field::table(|field| {
                let running = &running[field.man_on_first(batter)];
                turns[batter].outcomes(Count::default(), field, running)
            })
        };
        let outcomes = (0..BATTERS).map(by_field).collect();
        Batting { turns, outcomes }
    }

    /// Returns the ways that the half can end from `start`. Their chances add up to 1.
    pub fn ends(&self, start: Start, running: &[Running]) -> Vec<HalfEnd> {
        // For each number of turns, this has the chances by the runs.
        let mut by_turns: Vec<Series> = Vec::new();
        self.follow(start, running, |turns_before, runs, outcome, chance| {
            if outcome.field.is_none() {
                let turns = turns_before as usize + usize::from(outcome.is_finished);
                if by_turns.len() <= turns {
                    by_turns.resize(turns + 1, Series::default());
                }
                by_turns[turns].add_one(runs as i32, chance);
            }
        });

        let mut ends = Vec::new();
        for (turns, by_runs) in (0..).zip(&by_turns) {
            for (runs, &chance) in by_runs.span().zip(&by_runs.values) {
                if chance > NEGLIGIBLE {
                    let runs = runs as u32;
                    ends.push(HalfEnd {
                        runs,
                        turns,
                        chance,
                    });
                }
            }
        }
        let total: f64 = ends.iter().map(|end| end.chance).sum();
        for end in &mut ends {
            end.chance /= total;
        }
        ends
    }

    /// Returns the home runs that can follow `start`. One half can have several of them.
    pub fn home_runs(&self, start: Start, running: &[Running]) -> Vec<HomeRun> {
        let mut chances = BTreeMap::new();
        self.follow(start, running, |_, runs_after, outcome, chance| {
            let runs = u32::from(outcome.runs_on_home_run);
            if runs > 0 {
                *chances.entry((runs_after - runs, runs)).or_default() += chance;
            }
        });
        let home_run = |((runs_before, runs), chance)| HomeRun {
            runs_before,
            runs,
            chance,
        };
        chances.into_iter().map(home_run).collect()
    }

    /// Calls `visit` for each outcome of each turn that can follow `start`. It is given the turns
    /// before that one, the runs after it, the outcome, and the chance that all this happens.
    #[inline]
    fn follow(
        &self,
        start: Start,
        running: &[Running],
        mut visit: impl FnMut(u32, u32, &Outcome, f64),
    ) {
        let mut batter = start.batter.index() % BATTERS;
        let running = &running[start.field.man_on_first(batter)];
        let first_turn = self.turns[batter].outcomes(start.count, start.field, running);

        // Each field has the runs so far, and its chance.
        let mut fields = [(0, 0.0); Field::SLOTS];
        fields[start.field.index()] = (0, 1.0);
        let mut turns = 0;
        while fields.iter().any(|&(_, chance)| chance > NEGLIGIBLE) {
            let mut next_fields = [(0, 0.0); Field::SLOTS];
            for (field, &(runs, so_far)) in fields.iter().enumerate() {
                if so_far < NOT_WORTH_FOLLOWING {
                    continue;
                }
                let outcomes = match turns {
                    0 => &first_turn,
                    _ => &self.outcomes[batter][field],
                };
                for outcome in outcomes {
                    let runs = runs + u32::from(outcome.runs);
                    let chance = so_far * outcome.chance;
                    visit(turns, runs, outcome, chance);
                    if let Some(next) = outcome.field {
                        let next = &mut next_fields[next.index()];
                        *next = (runs, next.1 + chance);
                    }
                }
            }
            fields = next_fields;
            batter = (batter + 1) % BATTERS;
            turns += 1;
        }
    }
}
