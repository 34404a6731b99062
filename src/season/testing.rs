//! Seasons for tests. Every name in them is invented.

use super::{Season, SeasonLength, SeasonTeam, Setup};
use crate::game::real::testing::{bare, rosters};
use crate::game::roster::NinthBatter;
use crate::game::{Pair, Seed};

/// Returns so many teams. The first two have whole rosters, and the others only averages.
pub fn teams(count: usize) -> Vec<SeasonTeam> {
    let Pair(whole) = rosters(NinthBatter::Pitcher);
    let others = (3..).map(|number| bare(&format!("Club {number}"), 220 + 3 * number));
    whole
        .into_iter()
        .chain(others)
        .take(count)
        .map(SeasonTeam::from)
        .collect()
}

pub fn setup(count: usize, games: u32) -> Setup {
    Setup::of_teams(teams(count), SeasonLength::new(games), Seed::new(7)).unwrap()
}

/// Returns a season of so many teams, before its first game.
pub fn season(count: usize, games: u32) -> Season {
    Season::new(setup(count, games))
}
