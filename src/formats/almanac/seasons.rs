//! The almanac's teams as those of a season.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::entry::Entry;
use super::index::teams;
use crate::game::roster::Roster;
use crate::game::{Name, Seed};
use crate::season::{SeasonLength, SeasonTeam, Setup};

/// Returns the first and the last year that the almanac has.
pub fn years() -> RangeInclusive<u16> {
    let year_of = |entry: Option<&Entry>| entry.map_or(0, |entry| entry.year);
    year_of(teams().last())..=year_of(teams().first())
}

/// Returns the season of `year`, or `None` if the almanac does not have it.
pub fn season(year: u16, length: Option<SeasonLength>, seed: Seed) -> Option<Setup> {
    let mut entries: Vec<&Entry> = teams().iter().filter(|entry| entry.year == year).collect();
    if entries.is_empty() {
        return None;
    }
    // The list settles the last of the tie-breaks, so it must not follow the real standings.
    entries.sort_by_key(|entry| {
        (
            entry.league.abbreviation(),
            entry.division,
            entry.name.as_str(),
        )
    });
    let season_team = |entry: &Entry| SeasonTeam {
        roster: entry.roster(),
        code: Name::new(&entry.code).ok(),
        league: Name::new(entry.league.abbreviation()).ok(),
        division: entry.division,
    };
    let teams = entries.into_par_iter().map(season_team).collect();
    Some(Setup::of_year(year, teams, length, seed))
}

/// Returns `roster` as a team of a season that the user has put together.
pub fn with_its_code(roster: Roster) -> SeasonTeam {
    SeasonTeam {
        code: named(&roster.name).and_then(|entry| Name::new(&entry.code).ok()),
        ..SeasonTeam::from(roster)
    }
}

/// Returns the team that has exactly this `name`.
pub fn named(name: &Name) -> Option<&'static Entry> {
    // The year is looked for first, so that most names do not cause the almanac to be unpacked.
    let (year, _) = name.as_str().split_once(' ')?;
    year.parse::<u16>().ok()?;
    teams().iter().find(|entry| entry.name == *name)
}
