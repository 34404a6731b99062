//! Which counts can be true of one player. A file, a table and the form all ask here.

use super::count_keys::{batting_key, pitching_key};
use crate::game::roster::{BattingCount, BattingStats, PitchingCount, PitchingStats};

/// The highest count that a player may have.
pub const MOST_OF_A_PLAYER: u32 = 1_000_000;
/// The highest count that a league may have.
pub const MOST_OF_A_LEAGUE: u32 = 100_000_000;
/// The highest ERA that may be stated.
pub const HIGHEST_ERA: u32 = 1_000_000;

/// Why some counts cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CountError {
    /// The field called `key` is not a whole number from 0 to `most`.
    NotACount {
        key: &'static str,
        most: u32,
    },
    /// The ERA is not a number from 0 to `most`.
    NotAnEra {
        most: u32,
    },
    HitsOverAtBats,
    ExtraBaseHitsOverHits,
    StartsOverGames,
    StrikeoutsOverAtBats,
    /// A pitcher allowed more home runs than hits.
    HomeRunsOverHits,
}

/// Checks that a batter's line is within the limit, and can be true.
pub fn check_batter(stats: &BattingStats) -> Result<(), CountError> {
    check_batting_up_to(MOST_OF_A_PLAYER, stats)
}

/// Checks that a league's line is within the limit, and can be true.
pub fn check_league(stats: &BattingStats) -> Result<(), CountError> {
    check_batting_up_to(MOST_OF_A_LEAGUE, stats)
}

/// Checks that a pitcher's line is within the limit, and can be true.
pub fn check_pitcher(stats: &PitchingStats) -> Result<(), CountError> {
    for count in PitchingCount::ALL {
        check_up_to(MOST_OF_A_PLAYER, stats.count(count), pitching_key(count))?;
    }
    check_pitching(stats)
}

fn check_batting_up_to(most: u32, stats: &BattingStats) -> Result<(), CountError> {
    for count in BattingCount::ALL {
        check_up_to(most, stats.count(count), batting_key(count))?;
    }
    check_batting(stats)
}

fn check_up_to(most: u32, count: Option<u32>, key: &'static str) -> Result<(), CountError> {
    if count > Some(most) {
        return Err(CountError::NotACount { key, most });
    }
    Ok(())
}

/// Checks that no part of a batter's line is greater than its whole.
pub fn check_batting(stats: &BattingStats) -> Result<(), CountError> {
    let extra_bases = [stats.doubles, stats.triples, stats.home_runs];
    let extra_base_hits = extra_bases
        .into_iter()
        .flatten()
        .reduce(u32::saturating_add);
    if is_over(stats.hits.or(extra_base_hits), stats.at_bats) {
        return Err(CountError::HitsOverAtBats);
    }
    if is_over(extra_base_hits, stats.hits) {
        return Err(CountError::ExtraBaseHitsOverHits);
    }
    if is_over(stats.strikeouts, stats.at_bats) {
        return Err(CountError::StrikeoutsOverAtBats);
    }
    Ok(())
}

/// Checks that no part of a pitcher's line is greater than its whole.
pub fn check_pitching(stats: &PitchingStats) -> Result<(), CountError> {
    if is_over(stats.starts, stats.games) {
        return Err(CountError::StartsOverGames);
    }
    if is_over(stats.home_runs, stats.hits) {
        return Err(CountError::HomeRunsOverHits);
    }
    Ok(())
}

/// Returns whether both counts are known, and `part` is the greater.
fn is_over(part: Option<u32>, whole: Option<u32>) -> bool {
    part.zip(whole).is_some_and(|(part, whole)| part > whole)
}
