//! One team's season, as the almanac lists it.

use std::sync::Arc;

use super::club::Club;
use super::data_file::{self, Location};
use super::roster;
use crate::game::Name;
use crate::game::roster::{League, NinthBatter, Roster};
use crate::season::Division;

/// A team in the almanac. Its players stay packed until [`Entry::roster`] is called.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The year and the club, such as `1927 New York Yankees`. No two entries share a name.
    pub name: Name,
    pub year: u16,
    /// The Lahman database's code for the club, such as `NYA`.
    pub code: String,
    pub league: MajorLeague,
    pub wins: u32,
    pub losses: u32,
    /// Its games, with any ties.
    pub games: u32,
    pub runs: u32,
    pub runs_allowed: u32,
    pub division: Option<Division>,
    pub honour: Option<Honour>,
    pub(super) club: Arc<Club>,
    pub(super) league_totals: Arc<League>,
    pub(super) location: Location,
}

impl Entry {
    /// Unpacks the team, with everyone who batted or pitched for it.
    #[expect(clippy::expect_used, reason = "a test loads every built-in team")]
    pub fn roster(&self) -> Roster {
        let league = League::clone(&self.league_totals);
        data_file::player_rows(&self.location)
            .and_then(|rows| roster::from_rows(self.name.clone(), &rows, league))
            .expect("every team in the almanac has a roster")
    }
}

/// The most that a team won in its season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honour {
    Pennant,
    WorldSeries,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MajorLeague {
    American,
    National,
}

impl MajorLeague {
    /// Returns `AL` or `NL`.
    pub fn abbreviation(self) -> &'static str {
        match self {
            MajorLeague::American => "AL",
            MajorLeague::National => "NL",
        }
    }

    pub(super) fn from_abbreviation(text: &str) -> Option<MajorLeague> {
        let leagues = [MajorLeague::American, MajorLeague::National];
        leagues
            .into_iter()
            .find(|league| league.abbreviation() == text)
    }

    pub(super) fn ninth_batter(self, year: u16) -> NinthBatter {
        match (self, year) {
            (MajorLeague::American, 1973..) | (MajorLeague::National, 2020 | 2022..) => {
                NinthBatter::DesignatedHitter
            }
            _ => NinthBatter::Pitcher,
        }
    }
}
