//! The `stats` of a player or a league: their keys, and which of them cannot be.

use crate::formats::json::{Node, Object, UnknownFields};
use crate::formats::{CountError, CountOwner, LocatedError, TeamError};
use crate::game::roster::{BattingStats, Era, PitchingStats};

const MOST_OF_A_PLAYER: u32 = 1_000_000;
const MOST_OF_A_LEAGUE: u32 = 100_000_000;
const HIGHEST_ERA: u32 = 1_000_000;

/// A count, and its key in a file.
pub type KeyedCount<'a> = (&'static str, &'a mut Option<u32>);

/// Returns each of a batter's counts, in the order in which they are written.
pub fn of_batting(stats: &mut BattingStats) -> Vec<KeyedCount<'_>> {
    vec![
        ("g", &mut stats.games),
        ("ab", &mut stats.at_bats),
        ("r", &mut stats.runs),
        ("h", &mut stats.hits),
        ("2b", &mut stats.doubles),
        ("3b", &mut stats.triples),
        ("hr", &mut stats.home_runs),
        ("rbi", &mut stats.runs_batted_in),
        ("bb", &mut stats.walks),
        ("hbp", &mut stats.hit_by_pitch),
        ("so", &mut stats.strikeouts),
        ("sb", &mut stats.steals),
        ("cs", &mut stats.caught_stealing),
        ("sf", &mut stats.sacrifice_flies),
        ("sh", &mut stats.sacrifice_bunts),
    ]
}

/// Returns each of a pitcher's counts, in the order in which they are written.
pub fn of_pitching(stats: &mut PitchingStats) -> Vec<KeyedCount<'_>> {
    vec![
        ("g", &mut stats.games),
        ("gs", &mut stats.starts),
        ("w", &mut stats.wins),
        ("l", &mut stats.losses),
        ("sv", &mut stats.saves),
        ("outs", &mut stats.outs),
        ("bf", &mut stats.batters_faced),
        ("h", &mut stats.hits),
        ("er", &mut stats.earned_runs),
        ("hr", &mut stats.home_runs),
        ("bb", &mut stats.walks),
        ("hbp", &mut stats.hit_by_pitch),
        ("so", &mut stats.strikeouts),
    ]
}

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
    for (key, count) in of_batting(&mut stats) {
        *count = read_count(&object, key, owner)?;
    }

    let extra_bases = [stats.doubles, stats.triples, stats.home_runs];
    let extra_base_hits = Some(extra_bases.into_iter().flatten().sum());
    let refuse = |error| Err(located(error, owner, node));
    if is_over(stats.hits, stats.at_bats) || is_over(extra_base_hits, stats.at_bats) {
        return refuse(CountError::HitsOverAtBats);
    }
    if is_over(extra_base_hits, stats.hits) {
        return refuse(CountError::ExtraBaseHitsOverHits);
    }
    if is_over(stats.strikeouts, stats.at_bats) {
        return refuse(CountError::StrikeoutsOverAtBats);
    }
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
    for (key, count) in of_pitching(&mut stats) {
        *count = read_count(&object, key, owner)?;
    }
    stats.stated_era = read_era(&object, owner)?;

    let refuse = |error| Err(located(error, owner, node));
    if is_over(stats.starts, stats.games) {
        return refuse(CountError::StartsOverGames);
    }
    if is_over(stats.home_runs, stats.hits) {
        return refuse(CountError::HomeRunsOverHits);
    }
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

/// Returns whether both counts are known, and `part` is the greater.
fn is_over(part: Option<u32>, whole: Option<u32>) -> bool {
    part.zip(whole).is_some_and(|(part, whole)| part > whole)
}

fn located(error: CountError, owner: &CountOwner, node: Node) -> LocatedError {
    let owner = owner.clone();
    TeamError::Count { owner, error }.on_line(node.line())
}
