//! The best and the worst of a team's 362,880 batting orders.

use std::convert::Infallible;
use std::ops::ControlFlow;

use super::{Averages, at_bat, mean_runs};
use crate::game::{Innings, Slot, Team};

const BATTERS: usize = Team::BATTERS;
/// The runs by which two orders must differ to count as different. It is smaller than any real
/// difference, and larger than rounding.
const TOLERANCE: f64 = 1e-11;

/// A batting order and its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// The batters from first to ninth, each named by their place in the team's current order.
    pub batters: [Slot; BATTERS],
    /// The runs that the order can expect if it bats in every inning.
    pub expected_runs: f64,
}

/// A team's current batting order, with its best and its worst.
///
/// Where the current order is as good or as bad as any other, it is the one that is kept.
///
/// ```
/// use dugout::analysis::Orders;
/// use dugout::game::{Average, Innings};
///
/// // The only good batter is last.
/// let mut averages = [Average::new(200)?; 9];
/// averages[8] = Average::new(450)?;
///
/// let orders = Orders::search(averages, Innings::STANDARD);
/// assert!(orders.best.expected_runs > orders.current.expected_runs);
/// # Ok::<(), dugout::game::AverageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Orders {
    /// The order as the team stands.
    pub current: Order,
    /// An order that no other scores more than.
    pub best: Order,
    /// An order that no other scores less than.
    pub worst: Order,
}

impl Orders {
    /// Tries every order of these batters.
    pub fn search(averages: Averages, innings: Innings) -> Orders {
        let reach = at_bat::each_reaches_base(averages);
        let current_runs = mean_runs::by_leadoff(&reach, innings)[0];
        let ControlFlow::Continue(orders) =
            Orders::by_cycles::<Infallible>(current_runs, |cycle| {
                let reach_in_cycle = cycle.map(|slot| reach[slot.index()]);
                ControlFlow::Continue(mean_runs::by_leadoff(&reach_in_cycle, innings))
            });
        orders
    }

    /// Tries every order under any rules, unless `runs_by_leadoff` breaks off the search.
    ///
    /// An order is a cycle of nine batters with a choice of who leads off, and one evaluation gives
    /// the runs for all nine choices. So it is enough to visit each cycle once, which is to hold the
    /// first batter in place and arrange the other eight.
    pub(in crate::analysis) fn by_cycles<Stop>(
        current_runs: f64,
        mut runs_by_leadoff: impl FnMut(&[Slot; BATTERS]) -> ControlFlow<Stop, [f64; BATTERS]>,
    ) -> ControlFlow<Stop, Orders> {
        let current = Order {
            batters: Slot::ALL,
            expected_runs: current_runs,
        };
        let mut orders = Orders {
            current,
            best: current,
            worst: current,
        };
        let mut slots = Slot::ALL;
        for_each_arrangement(&mut slots, 1, &mut |cycle| {
            for (leadoff, expected_runs) in runs_by_leadoff(cycle)?.into_iter().enumerate() {
                orders.consider(cycle, leadoff, expected_runs);
            }
            ControlFlow::Continue(())
        })?;
        ControlFlow::Continue(orders)
    }

    /// Keeps the order that starts at `cycle[leadoff]`, if it is the best or the worst so far.
    #[inline]
    fn consider(&mut self, cycle: &[Slot; BATTERS], leadoff: usize, expected_runs: f64) {
        // Few orders are kept, so one is built only when it is needed.
        let order = || Order {
            batters: std::array::from_fn(|place| cycle[(leadoff + place) % BATTERS]),
            expected_runs,
        };
        if expected_runs > self.best.expected_runs + TOLERANCE {
            self.best = order();
        } else if expected_runs < self.worst.expected_runs - TOLERANCE {
            self.worst = order();
        }
    }
}

/// Calls `visit` with every arrangement of `slots` that leaves the first `fixed` of them in place.
fn for_each_arrangement<Stop>(
    slots: &mut [Slot; BATTERS],
    fixed: usize,
    visit: &mut impl FnMut(&[Slot; BATTERS]) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    if fixed + 1 == BATTERS {
        return visit(slots);
    }
    for chosen in fixed..BATTERS {
        slots.swap(fixed, chosen);
        for_each_arrangement(slots, fixed + 1, visit)?;
        slots.swap(fixed, chosen);
    }
    ControlFlow::Continue(())
}
