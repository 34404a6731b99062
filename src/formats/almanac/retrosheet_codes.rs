//! Finding the teams and the leagues of Retrosheet's games.

use super::entry::Entry;
use super::index::teams;
use crate::game::roster::League;

/// Where Retrosheet's code for a club is not the almanac's, with the almanac's second.
const OTHER_CODES: [(&str, &str); 3] = [("MLN", "ML1"), ("MIL", "ML4"), ("ANA", "LAA")];

/// Returns the team that Retrosheet calls `code` in this `year`.
pub fn with_retrosheet_code(code: &str, year: i16) -> Option<&'static Entry> {
    let is_it = |team: &&Entry| team.code == code || OTHER_CODES.contains(&(code, &team.code));
    let mut in_the_year = teams()
        .iter()
        .filter(|team| i32::from(team.year) == i32::from(year));
    in_the_year.find(is_it)
}

/// Returns the league that the team with this `code` played in, and its year. For a team that the
/// almanac lacks, it is a major league of the nearest season.
pub fn league_of(code: &str, year: i16) -> Option<(&'static League, u16)> {
    let years_away = |team: &&Entry| i32::from(team.year).abs_diff(year.into());
    let team =
        with_retrosheet_code(code, year).or_else(|| teams().iter().min_by_key(years_away))?;
    Some((&team.league_totals, team.year))
}
