//! The zone battle's equilibrium for expected runs, over outs, runners and the count.
//!
//! Each state is a 10x10 game whose payoffs are the values of the states after it. Solving them all,
//! again and again, converges on the values (Shapley's iteration).

use std::sync::LazyLock;

use super::matrix_game;
use crate::game::HalfInning;
use crate::game::battle::zone::{CHOICES, Contact, ZoneCell, index_of};

/// A chance for each of [`CHOICES`].
pub type Mix = [f64; 10];

#[derive(Clone, Copy, Debug, Default)]
pub struct Solved {
    /// The runs still to come in the half.
    pub runs: f64,
    pub batter: Mix,
    pub pitcher: Mix,
    /// The runs to come after each swing at each pitch, if both play the equilibrium from then on.
    pub payoff: [[f64; 10]; 10],
}

static STATES: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    iterate(|payoff| {
        let solution = matrix_game::solve(&payoff);
        Solved {
            runs: solution.value,
            batter: evened(solution.maximiser),
            pitcher: evened(solution.minimiser),
            payoff,
        }
    })
});

pub fn at(state: HalfInning) -> &'static Solved {
    &STATES[state.index()]
}

fn iterate(solve: impl Fn([[f64; 10]; 10]) -> Solved) -> Vec<Solved> {
    let mut states = vec![Solved::default(); HalfInning::STATES];
    let mut change = 1.0;
    while change > 1e-12 {
        change = 0.0;
        // Most pitches lead to a later state, so going backwards uses the freshest values.
        for state in HalfInning::all().rev() {
            let solved = solve(payoff(state, &states));
            change = f64::max(change, (solved.runs - states[state.index()].runs).abs());
            states[state.index()] = solved;
        }
    }
    states
}

fn payoff(state: HalfInning, states: &[Solved]) -> [[f64; 10]; 10] {
    let worth = [
        Contact::Strike,
        Contact::Ball,
        Contact::Hit,
        Contact::HomeRun,
    ]
    .map(|contact| {
        let fact = contact.apply(&mut { state });
        f64::from(fact.runs)
            + if fact.after.is_over() {
                0.0
            } else {
                states[fact.after.index()].runs
            }
    });
    CHOICES.map(|swing| {
        CHOICES.map(|pitch| {
            let drift = f64::from(pitch.map_or(9, ZoneCell::drift_ninths)) / 9.0;
            drift * worth[Contact::of(None, swing) as usize]
                + (1.0 - drift) * worth[Contact::of(pitch, swing) as usize]
        })
    })
}

/// The zone is the same in a mirror, so the mean of a mix's mirror images is just as good, and looks fair.
fn evened(mix: Mix) -> Mix {
    CHOICES.map(|choice| {
        let Some((row, column)) = choice.map(|spot| (spot.row(), spot.column())) else {
            return mix[index_of(None)];
        };
        let images = [
            (row, column),
            (2 - row, column),
            (row, 2 - column),
            (2 - row, 2 - column),
        ];
        images
            .iter()
            .map(|&(row, column)| mix[index_of(ZoneCell::new(row, column))])
            .sum::<f64>()
            / 4.0
    })
}

impl Solved {
    pub fn mix(&self, batting: bool) -> Mix {
        if batting { self.batter } else { self.pitcher }
    }

    /// How many runs better than the equilibrium `mine` does against `theirs`, by index in [`CHOICES`].
    pub fn gain(&self, batting: bool, mine: usize, theirs: usize) -> f64 {
        if batting {
            self.payoff[mine][theirs] - self.runs
        } else {
            self.runs - self.payoff[theirs][mine]
        }
    }

    /// The gain of each choice against an opponent who plays `theirs`.
    pub fn gains(&self, batting: bool, theirs: &Mix) -> [f64; 10] {
        std::array::from_fn(|mine| {
            theirs
                .iter()
                .enumerate()
                .map(|(index, chance)| chance * self.gain(batting, mine, index))
                .sum()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_value_is_that_of_the_rules() {
        assert!((at(HalfInning::default()).runs - 0.495_552_988).abs() < 1e-9);
    }

    #[test]
    fn no_choice_gains_against_the_equilibrium_in_any_state() {
        for (solved, batting) in
            HalfInning::all().flat_map(|state| [(at(state), true), (at(state), false)])
        {
            assert!((solved.mix(batting).iter().sum::<f64>() - 1.0).abs() < 1e-9);
            assert!(
                solved
                    .gains(batting, &solved.mix(!batting))
                    .iter()
                    .all(|&gain| gain < 1e-9)
            );
        }
    }

    #[test]
    fn two_starters_score_what_the_rules_say() {
        let chance = |index: usize| {
            if index == index_of(None) {
                7.0 / 16.0
            } else {
                1.0 / 16.0
            }
        };
        let states = iterate(|payoff| {
            let runs = (0..100)
                .map(|cell| chance(cell / 10) * chance(cell % 10) * payoff[cell / 10][cell % 10])
                .sum();
            Solved {
                runs,
                ..Solved::default()
            }
        });
        assert!((states[0].runs - 0.532_215_334).abs() < 1e-9);
    }
}
