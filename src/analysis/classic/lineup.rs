//! The expected runs of a batting order, and of all 362,880.

use super::{Averages, at_bat};
use crate::game::{HalfInning, Innings, Slot, Team};

const BATTERS: usize = Team::BATTERS;
type ByBatter = [f64; BATTERS];

/// A batting order and its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Order {
    /// For each place, where its batter stands in the current order.
    pub batters: [Slot; BATTERS],
    /// Batting in every inning.
    pub expected_runs: f64,
}

/// The ends of the range of all orders. Where the current order is as good as another, it is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Orders {
    /// As the team stands.
    pub current: Order,
    /// No order scores more.
    pub best: Order,
    /// No order scores less.
    pub worst: Order,
}

/// The runs that a team can expect if it bats in every inning.
pub fn expected_runs(averages: Averages, innings: Innings) -> f64 {
    by_leadoff(&at_bat::each_reaches_base(averages), innings)[0]
}

impl Orders {
    /// Tries every order.
    pub fn search(averages: Averages, innings: Innings) -> Orders {
        // Smaller than any real difference, and larger than rounding.
        const NOISE: f64 = 1e-11;
        let reach = at_bat::each_reaches_base(averages);
        let current = Order {
            batters: Slot::ALL,
            expected_runs: by_leadoff(&reach, innings)[0],
        };
        let mut orders = Orders {
            current,
            best: current,
            worst: current,
        };
        // One evaluation serves a circle's nine rotations, so the first batter may stay put.
        permute(&mut { Slot::ALL }, 1, &mut |circle| {
            for (leadoff, expected_runs) in
                by_leadoff(&circle.map(|slot| reach[slot.index()]), innings)
                    .into_iter()
                    .enumerate()
            {
                let order = || Order {
                    batters: std::array::from_fn(|place| circle[(leadoff + place) % BATTERS]),
                    expected_runs,
                };
                if expected_runs > orders.best.expected_runs + NOISE {
                    orders.best = order();
                } else if expected_runs < orders.worst.expected_runs - NOISE {
                    orders.worst = order();
                }
            }
        });
        orders
    }
}

fn permute(slots: &mut [Slot; BATTERS], from: usize, visit: &mut impl FnMut(&[Slot; BATTERS])) {
    if from + 1 == BATTERS {
        return visit(slots);
    }
    for other in from..BATTERS {
        slots.swap(from, other);
        permute(slots, from + 1, visit);
        slots.swap(from, other);
    }
}

/// The expected runs for each choice of who bats first, worked backwards from the last out.
fn by_leadoff(reach: &ByBatter, innings: Innings) -> ByBatter {
    let next = |batter: usize| (batter + 1) % BATTERS;
    let all_reach: f64 = reach.iter().product();
    let mut leading_off = [0.0; BATTERS];
    for _ in 0..innings.get() {
        // The runs to come by runners on base, first with three outs and then with one fewer at a time.
        let mut runs = [leading_off; HalfInning::BASES as usize + 1];
        for _ in 0..HalfInning::OUTS {
            // With the bases loaded each batter's figure depends on the next one's, right round the
            // order. A lap that starts from zero misses just the part that goes all the way round.
            let [.., loaded] = &mut runs;
            let own: ByBatter = std::array::from_fn(|batter| {
                reach[batter] + (1.0 - reach[batter]) * loaded[next(batter)]
            });
            let step = |later: f64, batter: usize| own[batter] + reach[batter] * later;
            loaded[0] = (0..BATTERS).rev().fold(0.0, step) / (1.0 - all_reach);
            (1..BATTERS)
                .rev()
                .for_each(|batter| loaded[batter] = step(loaded[next(batter)], batter));
            for runners in (0..usize::from(HalfInning::BASES)).rev() {
                let (on_base, out) = (runs[runners + 1], runs[runners]);
                runs[runners] = std::array::from_fn(|batter| {
                    reach[batter] * on_base[next(batter)]
                        + (1.0 - reach[batter]) * out[next(batter)]
                });
            }
        }
        leading_off = runs[0];
    }
    leading_off
}
