//! The mathematics of a game that is still to be played, under whichever rules it has.

use std::ops::Range;

use super::{Chances, Totals, classic, real};
use crate::game::real::model::Model;
use crate::game::{Fixture, Innings, Pair, Seed, Team};

/// The exact odds of a game before its first pitch.
pub struct Preview {
    pub chances: Chances,
    /// The chance of each total of runs, from 0, for each side. Under the classic rules they are
    /// for a team that bats in every inning, and under the real ones for the game as it is played.
    pub runs: Pair<Vec<f64>>,
    /// The means of `runs`.
    pub expected_runs: Pair<f64>,
}

impl Preview {
    pub fn new(fixture: &Fixture) -> Preview {
        match fixture {
            Fixture::Classic(teams, innings) => {
                let odds = classic_odds(teams, *innings);
                Preview {
                    chances: odds.before_the_game(),
                    runs: Pair::by_side(|side| odds.runs(side)),
                    expected_runs: odds.expected_runs(),
                }
            }
            Fixture::Real(rosters, format) => {
                let odds = real::odds::Odds::new(&Model::new(rosters, *format));
                let runs = odds.runs();
                Preview {
                    chances: odds.before_the_game(),
                    runs: Pair::by_side(|side| runs.chances(side).to_vec()),
                    expected_runs: runs.mean(),
                }
            }
        }
    }
}

/// Returns the chances before the first pitch. This is quicker than a whole [`Preview`].
pub fn chances(fixture: &Fixture) -> Chances {
    match fixture {
        Fixture::Classic(teams, innings) => classic_odds(teams, *innings).before_the_game(),
        Fixture::Real(rosters, format) => {
            real::odds::Odds::new(&Model::new(rosters, *format)).before_the_game()
        }
    }
}

fn classic_odds(teams: &Pair<Team>, innings: Innings) -> classic::Odds {
    classic::Odds::new(teams.each_ref().map(Team::averages), innings)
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
