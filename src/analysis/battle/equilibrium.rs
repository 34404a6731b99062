//! How to play the zone battle so that no opponent can gain on it in expected runs. That is not
//! the same as winning the round, which is what `round_equilibrium` plays for.
//!
//! Each state of a half inning (the outs, the runners and the count) is a 10x10 game, in which the
//! batter picks a swing and the pitcher an aim. With V(s) for the runs still to come from state s:
//!
//! ```text
//! V(s) = the value of the game whose payoff is: runs on the pitch + V(the state after it)
//! ```
//!
//! V is 0 after the third out. A half can come back to a state that it has been in, so there is no
//! order in which to solve them once. Solving them all, again and again, converges on the values
//! (Shapley's iteration).

use std::sync::LazyLock;

use super::matrix_game;
use crate::game::HalfInning;
use crate::game::battle::zone::{CHOICES, Choice, Contact, Role, ZoneCell, index_of};

/// The iteration stops when no state's value changes by more than this many runs.
const CONVERGED: f64 = 1e-12;

/// A chance for each of [`CHOICES`].
pub type Mix = [f64; CHOICES.len()];

/// What the batter can expect from each pair of choices, indexed as `[swing][aim]`.
pub(super) type Payoff = [[f64; CHOICES.len()]; CHOICES.len()];

/// The equilibrium of one state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Solved {
    /// What the batter can expect: the runs still to come in the half, or the round's points.
    pub value: f64,
    /// How often the batter should make each choice.
    pub batter: Mix,
    /// How often the pitcher should make each choice.
    pub pitcher: Mix,
    /// The same after each pair of choices, if both play the equilibrium from then on.
    pub payoff: Payoff,
}

/// The equilibrium of every state, by [`HalfInning::index`]. It is worked out on first use.
static STATES: LazyLock<Vec<Solved>> = LazyLock::new(|| iterate(Solved::of_game));

/// Returns the equilibrium of `state`, which must have fewer than three outs.
pub fn at(state: HalfInning) -> &'static Solved {
    &STATES[state.index()]
}

impl Solved {
    /// Solves the game of one state.
    fn of_game(payoff: Payoff) -> Solved {
        let solution = matrix_game::solve(&payoff);
        Solved {
            value: solution.value,
            batter: symmetrical(solution.maximiser),
            pitcher: symmetrical(solution.minimiser),
            payoff,
        }
    }

    /// Returns the equilibrium mix of the batter, or of the pitcher.
    pub fn mix(&self, role: Role) -> Mix {
        match role {
            Role::Batting => self.batter,
            Role::Pitching => self.pitcher,
        }
    }

    /// Returns how much better than the equilibrium the choice `mine` does against the choice
    /// `theirs`. Both are indices in [`CHOICES`].
    pub fn gain(&self, role: Role, mine: usize, theirs: usize) -> f64 {
        match role {
            Role::Batting => self.payoff[mine][theirs] - self.value,
            Role::Pitching => self.value - self.payoff[theirs][mine],
        }
    }

    /// Returns the expected gain of each of [`CHOICES`] against an opponent who plays `their_mix`.
    pub fn gains(&self, role: Role, their_mix: &Mix) -> [f64; CHOICES.len()] {
        std::array::from_fn(|mine| {
            (0..CHOICES.len())
                .map(|theirs| their_mix[theirs] * self.gain(role, mine, theirs))
                .sum()
        })
    }
}

/// Gives every state's game to `solve`, again and again, until the values stop changing.
fn iterate(solve: impl Fn(Payoff) -> Solved) -> Vec<Solved> {
    let mut states = vec![Solved::default(); HalfInning::STATES];
    loop {
        let mut largest_change: f64 = 0.0;
        // Most pitches lead to a later state, so going backwards uses the freshest values.
        for state in HalfInning::all().rev() {
            let solved = solve(payoff(runs_after(state, &states)));
            let change = (solved.value - states[state.index()].value).abs();
            largest_change = largest_change.max(change);
            states[state.index()] = solved;
        }
        if largest_change <= CONVERGED {
            return states;
        }
    }
}

/// Returns the runs to come after each of [`Contact::ALL`] in `state`, at the equilibrium.
pub(super) fn runs_after_contact(state: HalfInning) -> [f64; Contact::ALL.len()] {
    runs_after(state, &STATES)
}

/// Returns the runs to come after each contact, given the present values of all `states`.
fn runs_after(state: HalfInning, states: &[Solved]) -> [f64; Contact::ALL.len()] {
    Contact::ALL.map(|contact| {
        let result = contact.result_in(state);
        let later = if result.after.is_over() {
            0.0
        } else {
            states[result.after.index()].value
        };
        f64::from(result.runs) + later
    })
}

/// Returns the game of one pitch, given what each of [`Contact::ALL`] is worth to the batter.
pub(super) fn payoff(worth: [f64; Contact::ALL.len()]) -> Payoff {
    let expected = |swing: Choice, aim: Choice| {
        let outside = chance_outside_the_zone(aim);
        let if_outside = worth[Contact::of(None, swing) as usize];
        let if_on_target = worth[Contact::of(aim, swing) as usize];
        outside * if_outside + (1.0 - outside) * if_on_target
    };
    CHOICES.map(|swing| CHOICES.map(|aim| expected(swing, aim)))
}

fn chance_outside_the_zone(aim: Choice) -> f64 {
    match aim {
        Some(cell) => f64::from(cell.drift_ninths()) / f64::from(ZoneCell::DRIFT_ROLLS),
        None => 1.0,
    }
}

/// Returns the mean of a mix and its mirror images.
///
/// The zone is the same upside down and from right to left, so the mean is just as good as the mix
/// that the solver happened on, and it looks fair.
fn symmetrical(mix: Mix) -> Mix {
    let mirrored = |row_or_column: u8| 2 - row_or_column;
    CHOICES.map(|choice| {
        let Some(cell) = choice else {
            return mix[index_of(None)];
        };
        let images = [
            Some(cell),
            ZoneCell::new(mirrored(cell.row()), cell.column()),
            ZoneCell::new(cell.row(), mirrored(cell.column())),
            ZoneCell::new(mirrored(cell.row()), mirrored(cell.column())),
        ];
        let sum: f64 = images.iter().map(|&image| mix[index_of(image)]).sum();
        sum / images.len() as f64
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_value_is_that_of_the_rules() {
        assert!((at(HalfInning::default()).value - 0.495_552_988).abs() < 1e-9);
    }

    #[test]
    fn no_choice_gains_against_the_equilibrium_in_any_state() {
        for solved in HalfInning::all().map(at) {
            for role in [Role::Batting, Role::Pitching] {
                let total_chance: f64 = solved.mix(role).iter().sum();
                assert!((total_chance - 1.0).abs() < 1e-9);

                let gains = solved.gains(role, &solved.mix(role.other()));
                assert!(gains.iter().all(|&gain| gain < 1e-9), "{gains:?}");
            }
        }
    }

    /// The `random` bot picks one of 16 places, of which seven are outside the zone.
    fn random_chance(choice: Choice) -> f64 {
        if choice.is_some() {
            1.0 / 16.0
        } else {
            7.0 / 16.0
        }
    }

    #[test]
    fn two_random_bots_score_what_the_rules_say() {
        let states = iterate(|payoff| {
            let mut solved = Solved::default();
            for swing in CHOICES {
                for aim in CHOICES {
                    let chance = random_chance(swing) * random_chance(aim);
                    solved.value += chance * payoff[index_of(swing)][index_of(aim)];
                }
            }
            solved
        });
        let start = HalfInning::default().index();
        assert!((states[start].value - 0.532_215_334).abs() < 1e-9);
    }
}
