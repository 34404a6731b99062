//! The chance of each number of runs that one team has still to score.
//!
//! Let P(r, o, n, b) be the chance of exactly r more runs with o outs, n runners and batter b
//! coming up, and let p(b) be that batter's chance of reaching base. After the ninth batter, b + 1
//! is the first.
//!
//! ```text
//! P(r, o, n, b) = p(b) × P(r, o, n + 1, b + 1) + (1 − p(b)) × P(r, o + 1, n, b + 1)    for n < 3
//! P(r, o, 3, b) = p(b) × P(r − 1, o, 3, b + 1) + (1 − p(b)) × P(r, o + 1, 3, b + 1)
//! P(r, 3, n, b) = P(r, 0, 0, b) of the next inning
//! ```
//!
//! P is 0 for r < 0, and after the last inning it is 1 for r = 0 and 0 otherwise. Each figure needs
//! only those with a later inning, fewer runs, more outs or more runners, which gives the order in
//! which the table is filled.

use super::at_bat::{self, Averages, ByBatter};
use crate::game::{HalfInning, Innings, Slot, Team};

const OUTS: usize = HalfInning::OUTS as usize;
/// The runners when the bases are loaded.
const LOADED: usize = HalfInning::BASES as usize;
/// A chance of 0 for every batter.
const NEVER: ByBatter = [0.0; Team::BATTERS];
/// The chance at which a distribution's tail is cut off. A sum of `f64`s near 1 cannot see it.
const NEGLIGIBLE: f64 = 1e-18;
/// How many rows to reserve for the runs that one more inning adds. This only saves reallocating.
const ROWS_AN_INNING: usize = 256;

/// The chance of each number of runs, from 0.
pub type Distribution = Vec<f64>;

/// P for one number of runs, indexed as `[outs][runners][batter]`.
type ByState = [[ByBatter; LOADED + 1]; OUTS + 1];

/// P within one inning, indexed as `[runs][outs][runners][batter]`.
pub type RunsByState = Vec<ByState>;

/// P at the start of one inning, indexed as `[runs][leadoff batter]`.
type RunsByLeadoff = Vec<ByBatter>;

/// One team's batting, solved for every inning of a game.
pub struct Offence {
    averages: Averages,
    /// The runs to come at the start of an inning, indexed by the number of innings left to bat.
    by_innings_left: Vec<RunsByLeadoff>,
}

impl Offence {
    /// Solves every inning, from the last one backwards.
    pub fn new(averages: Averages, innings: Innings) -> Offence {
        let no_more_runs = vec![[1.0; Team::BATTERS]];
        let mut offence = Offence {
            averages,
            by_innings_left: vec![no_more_runs],
        };
        for later_innings in 0..innings.get() {
            let table = offence.solve_inning(later_innings);
            // An inning starts with no outs and no runners.
            let at_the_start = table.iter().map(|row| row[0][0]).collect();
            offence.by_innings_left.push(at_the_start);
        }
        offence
    }

    /// Returns the runs to come from every state of an inning that has `later_innings` after it.
    pub fn solve_inning(&self, later_innings: u8) -> RunsByState {
        let reach = at_bat::each_reaches_base(self.averages);
        let next_inning = &self.by_innings_left[usize::from(later_innings)];
        let mut table = RunsByState::with_capacity(next_inning.len() + ROWS_AN_INNING);
        loop {
            let runs = table.len();
            let after_third_out = next_inning.get(runs).copied().unwrap_or(NEVER);
            let row = solve_row(&reach, after_third_out, table.last());

            // The tail is longest with no outs and the bases loaded.
            let longest_tail = &row[0][LOADED];
            if runs >= next_inning.len() && longest_tail.iter().all(|&chance| chance < NEGLIGIBLE) {
                return table;
            }
            table.push(row);
        }
    }

    /// Returns the runs to come when `innings_left` whole innings remain, with `leadoff` up first.
    pub fn between_innings(&self, innings_left: u8, leadoff: Slot) -> Distribution {
        let table = &self.by_innings_left[usize::from(innings_left)];
        table.iter().map(|row| row[leadoff.index()]).collect()
    }

    /// Returns the runs to come while `batter` is at the plate. `table` is the solved inning.
    ///
    /// This is one step of the recurrence, with the batter's chance from the present count as p.
    pub fn while_batting(
        &self,
        table: &RunsByState,
        state: HalfInning,
        batter: Slot,
    ) -> Distribution {
        let reach = at_bat::reaches_base(self.averages[batter.index()], state.count());
        let outs = usize::from(state.outs());
        let runners = usize::from(state.runners());
        let next = batter.next().index();

        let mut chances = vec![0.0; table.len() + 1];
        for (runs, row) in table.iter().enumerate() {
            chances[runs] += (1.0 - reach) * row[outs + 1][runners][next];
            if runners == LOADED {
                chances[runs + 1] += reach * row[outs][LOADED][next];
            } else {
                chances[runs] += reach * row[outs][runners + 1][next];
            }
        }
        chances
    }
}

/// Returns P for one number of runs, given the next inning's chances of that number, and this
/// inning's row for one run fewer. There is no such row for 0 runs.
#[inline]
fn solve_row(
    reach: &ByBatter,
    after_third_out: ByBatter,
    one_run_fewer: Option<&ByState>,
) -> ByState {
    let mut row = [[NEVER; LOADED + 1]; OUTS + 1];
    row[OUTS] = [after_third_out; LOADED + 1];
    for outs in (0..OUTS).rev() {
        for runners in (0..=LOADED).rev() {
            let after_out = row[outs + 1][runners];
            let after_reaching = if runners < LOADED {
                row[outs][runners + 1]
            } else {
                // With the bases loaded a run scores, which leaves one fewer to come.
                one_run_fewer.map_or(NEVER, |fewer| fewer[outs][LOADED])
            };
            row[outs][runners] = Slot::ALL.map(|batter| {
                let reach = reach[batter.index()];
                let next = batter.next().index();
                reach * after_reaching[next] + (1.0 - reach) * after_out[next]
            });
        }
    }
    row
}
