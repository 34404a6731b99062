//! How to play the zone battle so that no opponent can gain on it in rounds won.
//!
//! A side that is two runs down in the ninth has no use for one run, so the best mix depends on the
//! inning and the score. The value of a state is the batting side's expected points: 1 for winning
//! the round, and a half for a draw.
//!
//! Every pitch leads to a later half, to a larger lead, or to a later state of the same half. So
//! each state is solved once, starting from the end of the round.

use std::sync::LazyLock;

use super::equilibrium::{self, Mix, Solved};
use super::matrix_game;
use crate::game::battle::zone::{Contact, ZoneRound};
use crate::game::{Half, HalfInning, Side};

/// A larger lead than this is taken to be safe.
const LARGEST_LEAD: i32 = 15;
const LEADS: usize = 2 * LARGEST_LEAD as usize + 1;
const HALVES: usize = 2 * ZoneRound::INNINGS.get() as usize;
/// What a run is worth in points. It decides the play only once the round itself is decided.
const POINTS_FOR_A_RUN: f64 = 1e-7;

/// The choices that are mirror images, and so are played equally often: the centre, the cells
/// beside it, those above and below it, the corners, and no cell. They are indices in `CHOICES`.
const GROUPS: [&[usize]; 5] = [&[4], &[3, 5], &[1, 7], &[0, 2, 6, 8], &[9]];

/// What each of [`Contact::ALL`] is worth to the batter.
type Worth = [f64; Contact::ALL.len()];

/// The value of every state. It is worked out on first use.
static VALUES: LazyLock<Values> = LazyLock::new(Values::solve);

/// Returns the equilibrium of `state` in `half`, when the batting side is `lead` runs ahead.
pub fn at(half: Half, lead: i32, state: HalfInning) -> Solved {
    let half = 2 * usize::from(half.inning - 1) + usize::from(half.batting == Side::Home);
    let lead = lead.clamp(-LARGEST_LEAD, LARGEST_LEAD);
    let mut worth = VALUES.after_contact(half, lead, state);
    for (points, runs) in worth.iter_mut().zip(equilibrium::runs_after_contact(state)) {
        *points += POINTS_FOR_A_RUN * runs;
    }
    let solution = solve_by_groups(worth);
    Solved {
        value: solution.value,
        batter: spread(solution.maximiser),
        pitcher: spread(solution.minimiser),
        payoff: equilibrium::payoff(worth),
    }
}

/// The batting side's expected points, by the number of the half from 0, the lead and the state.
struct Values(Vec<f64>);

impl Values {
    fn solve() -> Values {
        let mut values = Values(vec![0.0; HALVES * LEADS * HalfInning::STATES]);
        for half in (0..HALVES).rev() {
            for lead in (-LARGEST_LEAD..=LARGEST_LEAD).rev() {
                for state in HalfInning::all().rev() {
                    let worth = values.after_contact(half, lead, state);
                    values.0[Values::index(half, lead, state)] = solve_by_groups(worth).value;
                }
            }
        }
        values
    }

    fn index(half: usize, lead: i32, state: HalfInning) -> usize {
        let half_and_lead = half * LEADS + (lead + LARGEST_LEAD) as usize;
        half_and_lead * HalfInning::STATES + state.index()
    }

    fn after_contact(&self, half: usize, lead: i32, state: HalfInning) -> Worth {
        Contact::ALL.map(|contact| {
            let result = contact.result_in(state);
            let lead = lead + result.runs as i32;
            if lead > LARGEST_LEAD {
                1.0
            } else if !result.after.is_over() {
                self.0[Values::index(half, lead, result.after)]
            } else if half + 1 < HALVES {
                1.0 - self.0[Values::index(half + 1, -lead, HalfInning::default())]
            } else {
                f64::from(lead.signum() + 1) / 2.0
            }
        })
    }
}

/// For each contact, its chance when the batter picks within one of [`GROUPS`] and the pitcher
/// within another.
static CONTACT_CHANCES: LazyLock<[[[f64; 5]; 5]; Contact::ALL.len()]> = LazyLock::new(|| {
    Contact::ALL.map(|contact| {
        let chances = equilibrium::payoff(Contact::ALL.map(|other| f64::from(other == contact)));
        GROUPS.map(|swings| {
            GROUPS.map(|aims| {
                let mut sum = 0.0;
                for &swing in swings {
                    for &aim in aims {
                        sum += chances[swing][aim];
                    }
                }
                sum / (swings.len() * aims.len()) as f64
            })
        })
    })
});

/// Solves the game of one pitch, with each of [`GROUPS`] as one choice.
fn solve_by_groups(worth: Worth) -> matrix_game::Solution<5> {
    // In a round that is nearly decided the contacts differ by less than the solver's rounding, so
    // it is given their worth on a scale from 0 to 1.
    let least = worth.into_iter().fold(f64::INFINITY, f64::min);
    let most = worth.into_iter().fold(0.0, f64::max);
    let range = (most - least).max(f64::EPSILON);

    let mut payoff = [[0.0; GROUPS.len()]; GROUPS.len()];
    for (chances, worth) in CONTACT_CHANCES.iter().zip(worth) {
        let scaled = (worth - least) / range;
        for (sum, chance) in payoff
            .as_flattened_mut()
            .iter_mut()
            .zip(chances.as_flattened())
        {
            *sum += chance * scaled;
        }
    }
    let mut solution = matrix_game::solve(&payoff);
    solution.value = least + range * solution.value;
    solution
}

/// Shares each group's chance equally among its choices.
fn spread(group_chances: [f64; GROUPS.len()]) -> Mix {
    let mut mix = Mix::default();
    for (group, chance) in GROUPS.into_iter().zip(group_chances) {
        for &choice in group {
            mix[choice] = chance / group.len() as f64;
        }
    }
    mix
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::battle::zone::Role;

    #[test]
    fn no_choice_gains_against_the_equilibrium() {
        for half in [Half::FIRST, Half::bottom(5), Half::bottom(9)] {
            for lead in [-40, -4, -1, 0, 1, 9, 40] {
                for state in HalfInning::all() {
                    let solved = at(half, lead, state);
                    for role in [Role::Batting, Role::Pitching] {
                        let total_chance: f64 = solved.mix(role).iter().sum();
                        assert!((total_chance - 1.0).abs() < 1e-9);
                        let gains = solved.gains(role, &solved.mix(role.other()));
                        assert!(gains.iter().all(|&gain| gain < 1e-6), "{gains:?}");
                    }
                }
            }
        }
    }

    #[test]
    fn batting_first_or_last_makes_almost_no_difference() {
        let away_points = at(Half::FIRST, 0, HalfInning::default()).value;
        assert_eq!(format!("{away_points:.4}"), "0.5020");
    }

    #[test]
    fn a_round_that_is_decided_is_played_for_runs() {
        let state = HalfInning::at(1, 2, 1, 2);
        let solved = at(Half::bottom(9), 1, state);
        assert!((solved.value - 1.0).abs() < 1e-6);
        let gains = equilibrium::at(state).gains(Role::Batting, &solved.pitcher);
        assert!(gains.iter().all(|&gain| gain < 1e-6), "{gains:?}");
    }
}
