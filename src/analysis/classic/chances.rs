//! The chances of a game's three results, from the runs that each team has still to score.

use super::offence::Distribution;
use crate::analysis::Chances;
use crate::game::{Pair, Side};

impl Chances {
    /// Returns the chances given the score and the runs still to come, both by [`Side`].
    ///
    /// The two teams' final runs, A and B, are independent. So, summing over every total t:
    ///
    /// ```text
    /// P(tie)    = Σ P(A = t) × P(B = t)
    /// P(A wins) = Σ P(A = t) × P(B < t)
    /// ```
    pub(super) fn from_runs(scored: Pair<u32>, to_come: &Pair<Distribution>) -> Chances {
        let chance_of_total = |side: Side, total: usize| {
            let Some(more_runs) = total.checked_sub(scored[side] as usize) else {
                return 0.0;
            };
            to_come[side].get(more_runs).copied().unwrap_or(0.0)
        };
        let out_of_reach = |side: Side| scored[side] as usize + to_come[side].len();

        let mut win = Pair::new(0.0, 0.0);
        let mut tie = 0.0;
        let mut below_total = Pair::new(0.0, 0.0);
        for total in 0..out_of_reach(Side::Away).max(out_of_reach(Side::Home)) {
            let at_total = Pair::by_side(|side| chance_of_total(side, total));
            tie += at_total[Side::Away] * at_total[Side::Home];
            for side in Side::BOTH {
                win[side] += at_total[side] * below_total[!side];
            }
            for side in Side::BOTH {
                below_total[side] += at_total[side];
            }
        }

        // Rounding leaves the sum a hair off 1, and a decided game should say exactly 1.
        let sum: f64 = win[Side::Away] + win[Side::Home] + tie;
        debug_assert!((sum - 1.0).abs() < 1e-9, "the chances add up to {sum}");
        Chances {
            win: win.map(|chance| chance / sum),
            tie: tie / sum,
        }
    }
}
