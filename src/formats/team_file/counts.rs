//! Reading the `stats` of a player or a league.

use crate::formats::count_keys::{batting_key, pitching_key};
use crate::formats::json::{Node, Object, UnknownFields};
use crate::formats::possible_counts::{self, HIGHEST_ERA, MOST_OF_A_LEAGUE, MOST_OF_A_PLAYER};
use crate::formats::{CountError, CountOwner, LocatedError, TeamError};
use crate::game::roster::{BattingCount, BattingStats, Era, PitchingCount, PitchingStats};

/// Reads batting counts, if there are any, and the unknown fields among them.
pub fn read_batting(
    node: Option<Node>,
    owner: &CountOwner,
) -> Result<(BattingStats, UnknownFields), LocatedError> {
    let mut stats = BattingStats::default();
    let Some(node) = node else {
        return Ok((stats, UnknownFields::default()));
    };
    let object = node.object()?;
    for count in BattingCount::ALL {
        *stats.count_mut(count) = read_count(&object, batting_key(count), owner)?;
    }
    possible_counts::check_batting(&stats).map_err(|error| located(error, owner, node))?;
    Ok((stats, object.unknown_fields()))
}

/// Reads pitching counts, if there are any, and the unknown fields among them.
pub fn read_pitching(
    node: Option<Node>,
    owner: &CountOwner,
) -> Result<(PitchingStats, UnknownFields), LocatedError> {
    let mut stats = PitchingStats::default();
    let Some(node) = node else {
        return Ok((stats, UnknownFields::default()));
    };
    let object = node.object()?;
    for count in PitchingCount::ALL {
        *stats.count_mut(count) = read_count(&object, pitching_key(count), owner)?;
    }
    stats.stated_era = read_era(&object, owner)?;
    possible_counts::check_pitching(&stats).map_err(|error| located(error, owner, node))?;
    Ok((stats, object.unknown_fields()))
}

/// Reads the count called `key`, if there is one.
pub fn read_count(
    object: &Object,
    key: &'static str,
    owner: &CountOwner,
) -> Result<Option<u32>, LocatedError> {
    let Some(node) = object.optional(key)? else {
        return Ok(None);
    };
    let most = match owner {
        CountOwner::League => MOST_OF_A_LEAGUE,
        CountOwner::Player(_) | CountOwner::Pitchers => MOST_OF_A_PLAYER,
    };
    match number_up_to(most, node) {
        Some(number) if number.fract() == 0.0 => Ok(Some(number as u32)),
        _ => Err(located(CountError::NotACount { key, most }, owner, node)),
    }
}

/// Reads the field called `era`, if there is one, to the nearest hundredth.
pub fn read_era(object: &Object, owner: &CountOwner) -> Result<Option<Era>, LocatedError> {
    let Some(node) = object.optional("era")? else {
        return Ok(None);
    };
    let most = HIGHEST_ERA;
    let Some(era) = number_up_to(most, node) else {
        return Err(located(CountError::NotAnEra { most }, owner, node));
    };
    let hundredths = (era * 100.0).round() as u32;
    Ok(Some(Era { hundredths }))
}

/// Returns a number from 0 to `most`, which may have been written as text.
fn number_up_to(most: u32, node: Node) -> Option<f64> {
    let number: f64 = node.scalar().ok()?.trim().parse().ok()?;
    (0.0..=f64::from(most)).contains(&number).then_some(number)
}

fn located(error: CountError, owner: &CountOwner, node: Node) -> LocatedError {
    let owner = owner.clone();
    TeamError::Count { owner, error }.on_line(node.line())
}
