//! The runs that a batting order can expect.
//!
//! Let E(o, n, b) be the runs still to come with o outs, n runners and batter b coming up, and let
//! p(b) be that batter's chance of reaching base. After the ninth batter, b + 1 is the first.
//!
//! ```text
//! E(o, n, b) = p(b) × E(o, n + 1, b + 1)       + (1 − p(b)) × E(o + 1, n, b + 1)    for n < 3
//! E(o, 3, b) = p(b) × (1 + E(o, 3, b + 1))     + (1 − p(b)) × E(o + 1, 3, b + 1)
//! E(3, n, b) = E(0, 0, b) of the next inning, or 0 after the last
//! ```
//!
//! So the figures are worked backwards: from the last inning to the first, in each inning from
//! three outs to none, and for each number of outs from loaded bases to empty ones.

use super::at_bat::{self, Averages, ByBatter};
use crate::game::{HalfInning, Innings, Team};

const BATTERS: usize = Team::BATTERS;
/// The runners when the bases are loaded.
const LOADED: usize = HalfInning::BASES as usize;

/// Returns the runs that a team can expect if it bats in every inning.
///
/// ```
/// use dugout::analysis::expected_runs;
/// use dugout::game::{Average, Innings};
///
/// let runs = expected_runs([Average::new(250)?; 9], Innings::STANDARD);
/// assert_eq!(format!("{runs:.2}"), "18.20");
/// # Ok::<(), dugout::game::AverageError>(())
/// ```
pub fn expected_runs(averages: Averages, innings: Innings) -> f64 {
    by_leadoff(&at_bat::each_reaches_base(averages), innings)[0]
}

/// Returns the expected runs of a whole game for each choice of who bats first. `reach` is each
/// batter's chance of reaching base.
pub fn by_leadoff(reach: &ByBatter, innings: Innings) -> ByBatter {
    let all_reach: f64 = reach.iter().product();
    let mut leading_off = [0.0; BATTERS];
    for _ in 0..innings.get() {
        // `runs[n]` starts as E(3, n, b), and each pass turns it into E with one out fewer.
        let mut runs = [leading_off; LOADED + 1];
        for _ in 0..HalfInning::OUTS {
            runs[LOADED] = with_bases_loaded(reach, all_reach, &runs[LOADED]);
            for runners in (0..LOADED).rev() {
                runs[runners] = with_a_base_open(reach, &runs[runners + 1], &runs[runners]);
            }
        }
        leading_off = runs[0];
    }
    leading_off
}

/// Returns E(o, n, b) for n < 3, given E with one more runner and E with one more out.
#[inline]
fn with_a_base_open(reach: &ByBatter, after_reaching: &ByBatter, after_out: &ByBatter) -> ByBatter {
    std::array::from_fn(|batter| {
        let next = next_batter(batter);
        reach[batter] * after_reaching[next] + (1.0 - reach[batter]) * after_out[next]
    })
}

/// Returns E(o, 3, b), given E with one more out, and the chance that all nine reach base in turn.
///
/// Here each batter's figure depends on the next one's, all the way round the order. Write x(b) for
/// E(o, 3, b), and gather what is already known into k(b):
///
/// ```text
/// x(b) = k(b) + p(b) × x(b + 1),  where k(b) = p(b) + (1 − p(b)) × E(o + 1, 3, b + 1)
/// ```
///
/// Substituting this into itself nine times leads back to the first batter:
///
/// ```text
/// x(0) = lap + all_reach × x(0),  so  x(0) = lap / (1 − all_reach)
/// ```
///
/// Here `lap` is what one trip backwards through the order gives if it starts from 0. A second trip
/// starts from the true x(0), and gives the other eight.
#[inline]
fn with_bases_loaded(reach: &ByBatter, all_reach: f64, after_out: &ByBatter) -> ByBatter {
    let known: ByBatter = std::array::from_fn(|batter| {
        reach[batter] + (1.0 - reach[batter]) * after_out[next_batter(batter)]
    });

    let mut lap = 0.0;
    for batter in (0..BATTERS).rev() {
        lap = known[batter] + reach[batter] * lap;
    }

    let mut runs = [0.0; BATTERS];
    runs[0] = lap / (1.0 - all_reach);
    for batter in (1..BATTERS).rev() {
        runs[batter] = known[batter] + reach[batter] * runs[next_batter(batter)];
    }
    runs
}

#[inline]
fn next_batter(batter: usize) -> usize {
    (batter + 1) % BATTERS
}
