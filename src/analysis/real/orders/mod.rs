//! The best and the worst of all batting orders.
//!
//! An order's worth is the runs that it can expect if it bats in every inning, against an average
//! pitcher of its league. Each batter's `rows` are prepared once, and `mean_runs` adds them up for
//! nine orders at a time.

mod mean_runs;
mod rows;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use self::rows::Rows;
use crate::analysis::Orders;
use crate::game::roster::Roster;
use crate::game::{Innings, Slot, Team};

/// How many of the orders have been tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u32,
    pub total: u32,
}

/// Returns the runs that `roster`'s batters can expect if they bat in this `order`.
pub fn expected_runs(roster: &Roster, order: &[Slot; Team::BATTERS], innings: Innings) -> f64 {
    mean_runs::by_leadoff(&Rows::new(roster), order, innings)[0]
}

/// Tries every order of `roster`'s nine batters. `report` is called after each hundredth or so of
/// them, and if it breaks, the search stops and returns `None`.
pub fn search(
    roster: &Roster,
    innings: Innings,
    mut report: impl FnMut(Progress) -> ControlFlow<()>,
) -> Option<Orders> {
    const ORDERS_IN_A_CYCLE: u32 = Team::BATTERS as u32;
    /// This divides the total, so that the last report is of all the orders.
    const ORDERS_IN_A_REPORT: u32 = 2520;

    let rows = Rows::new(roster);
    let mut progress = Progress {
        done: 0,
        total: (1..=ORDERS_IN_A_CYCLE).product(),
    };
    let current_runs = mean_runs::by_leadoff(&rows, &Slot::ALL, innings)[0];
    let search = Orders::by_cycles(current_runs, |cycle| {
        let runs = mean_runs::by_leadoff(&rows, cycle, innings);
        progress.done += ORDERS_IN_A_CYCLE;
        if progress.done.is_multiple_of(ORDERS_IN_A_REPORT) {
            report(progress)?;
        }
        ControlFlow::Continue(runs)
    });
    search.continue_value()
}
