//! The mathematics of a game that is still to be played, under whichever rules it has.

use std::ops::Range;

use super::{Chances, Totals, classic, real};
use crate::game::real::model::Model;
use crate::game::{Fixture, Pair, Seed, Team};

/// The exact odds of a fixture.
pub enum Odds {
    Classic(Box<classic::Odds>),
    Real(Box<real::odds::Odds>),
}

/// How many runs each side may score.
///
/// Under the classic rules this is for a team that bats in every inning, and under the real ones
/// for the game as it is played.
pub struct Scoring {
    /// The chance of each total of runs, from 0.
    pub chances: Pair<Vec<f64>>,
    pub expected: Pair<f64>,
}

impl Odds {
    pub fn new(fixture: &Fixture) -> Odds {
        match fixture {
            Fixture::Classic(teams, innings) => {
                let averages = teams.each_ref().map(Team::averages);
                Odds::Classic(Box::new(classic::Odds::new(averages, *innings)))
            }
            Fixture::Real(rosters, format) => {
                let model = Model::new(rosters, *format);
                Odds::Real(Box::new(real::odds::Odds::new(&model)))
            }
        }
    }

    pub fn before_the_game(&self) -> Chances {
        match self {
            Odds::Classic(odds) => odds.before_the_game(),
            Odds::Real(odds) => odds.before_the_game(),
        }
    }

    /// Works out the runs. Under the real rules this takes longer than [`Odds::new`] did.
    pub fn scoring(&self) -> Scoring {
        match self {
            Odds::Classic(odds) => Scoring {
                chances: Pair::by_side(|side| odds.runs(side)),
                expected: odds.expected_runs(),
            },
            Odds::Real(odds) => {
                let runs = odds.runs();
                Scoring {
                    chances: Pair::by_side(|side| runs.chances(side).to_vec()),
                    expected: runs.mean(),
                }
            }
        }
    }
}

/// A fixture that is ready to be played many times.
pub enum Simulation {
    Classic(Box<classic::Simulation>),
    Real(Box<real::simulation::Simulation>),
}

impl Simulation {
    pub fn new(fixture: &Fixture) -> Simulation {
        match fixture {
            Fixture::Classic(teams, innings) => {
                let averages = teams.each_ref().map(Team::averages);
                Simulation::Classic(Box::new(classic::Simulation::new(averages, *innings)))
            }
            Fixture::Real(rosters, format) => {
                let model = Model::new(rosters, *format);
                Simulation::Real(Box::new(real::simulation::Simulation::new(&model)))
            }
        }
    }

    /// Plays the games that [`Seed::of_game`] gives for these numbers, and returns their totals.
    pub fn play(&self, seed: Seed, games: Range<u64>) -> Totals {
        match self {
            Simulation::Classic(simulation) => simulation.play(seed, games),
            Simulation::Real(simulation) => simulation.play(seed, games),
        }
    }
}
