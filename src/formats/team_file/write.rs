//! A team as it is written. Whatever is not known is left out.

use serde::Serialize;
use serde_json::{Map, Value};

use super::Version;
use crate::formats::json::{OneLine, UnknownFields};
use crate::formats::{UnknownEntryFields, UnknownTeamFields, count_keys};
use crate::game::Name;
use crate::game::roster::{
    BattingCount, BattingStats, Era, Hitter, League, NinthBatter, PitchingCount, PitchingStats,
    Roster, RosterPosition, ShirtNumber, TeamColours,
};

/// The fields of a team's file, without its version.
#[derive(Serialize)]
pub struct TeamJson<'a> {
    name: &'a Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    colours: Option<OneLine<ColoursJson<'a>>>,
    batters: Vec<HitterJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    bench: Vec<HitterJson<'a>>,
    pitcher: PitcherJson<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pitchers: Vec<PitcherJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pitchers_batting: Option<OneLine<StatsJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    league: Option<LeagueJson<'a>>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

impl<'a> TeamJson<'a> {
    pub(super) fn new(roster: &'a Roster, unknown: &'a UnknownTeamFields) -> TeamJson<'a> {
        let league = roster.league.as_ref();
        TeamJson {
            name: &roster.name,
            colours: roster
                .colours
                .map(|colours| colours_json(colours, &unknown.colours)),
            batters: hitters_json(&roster.batters, &unknown.batters),
            bench: hitters_json(&roster.bench, &unknown.bench),
            pitcher: PitcherJson {
                name: &roster.starter.name,
                number: None,
                stats: None,
                unknown: &unknown.pitcher,
            },
            pitchers: staff_json(roster, &unknown.staff),
            pitchers_batting: batting_json(roster.pitchers_batting, &unknown.pitchers_batting),
            league: league.map(|league| league_json(league, &unknown.league)),
            unknown: &unknown.team,
        }
    }

    /// Returns the lowest version that has all these fields.
    pub(super) fn version(&self) -> Version {
        let is_plain = |batter: &HitterJson| {
            batter.position.is_none() && batter.number.is_none() && batter.stats.is_none()
        };
        let needs_nothing_new = self.batters.iter().all(is_plain)
            && self.bench.is_empty()
            && self.pitchers.is_empty()
            && self.pitchers_batting.is_none()
            && self.league.is_none()
            && self.colours.is_none();
        if needs_nothing_new {
            Version::One
        } else {
            Version::Two
        }
    }
}

#[derive(Serialize)]
struct HitterJson<'a> {
    name: &'a Name,
    average: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<OneLine<StatsJson<'a>>>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct PitcherJson<'a> {
    name: &'a Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<OneLine<StatsJson<'a>>>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct LeagueJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<OneLine<StatsJson<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    errors: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    era: Option<f64>,
    designated_hitter: bool,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct ColoursJson<'a> {
    primary: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    secondary: Option<String>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    #[serde(flatten)]
    known: Map<String, Value>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

fn hitters_json<'a>(
    hitters: &'a [Hitter],
    unknown: &'a [UnknownEntryFields],
) -> Vec<HitterJson<'a>> {
    let mut written = Vec::new();
    for (hitter, unknown) in hitters.iter().zip(unknown) {
        written.push(HitterJson {
            name: &hitter.name,
            average: f64::from(hitter.average.thousandths()) / 1000.0,
            position: hitter.position.map(RosterPosition::abbreviation),
            number: hitter.number.map(number_json),
            stats: batting_json(hitter.stats, &unknown.stats),
            unknown: &unknown.own,
        });
    }
    written
}

/// Returns the whole staff, or nobody if the starter's name is all that there is to say.
fn staff_json<'a>(roster: &'a Roster, unknown: &'a [UnknownEntryFields]) -> Vec<PitcherJson<'a>> {
    let mut written = Vec::new();
    for ((_, pitcher), unknown) in roster.pitchers().zip(unknown) {
        written.push(PitcherJson {
            name: &pitcher.name,
            number: pitcher.number.map(number_json),
            stats: pitching_json(pitcher.stats, &unknown.stats),
            unknown: &unknown.own,
        });
    }
    if let [starter] = written.as_slice()
        && starter.number.is_none()
        && starter.stats.is_none()
        && starter.unknown.is_empty()
    {
        return Vec::new();
    }
    written
}

fn league_json<'a>(league: &'a League, unknown: &'a UnknownEntryFields) -> LeagueJson<'a> {
    LeagueJson {
        name: league.name.as_ref(),
        stats: batting_json(league.batting, &unknown.stats),
        errors: league.errors,
        era: league.era.map(era_number),
        designated_hitter: league.ninth_batter == NinthBatter::DesignatedHitter,
        unknown: &unknown.own,
    }
}

fn colours_json(colours: TeamColours, unknown: &UnknownFields) -> OneLine<ColoursJson<'_>> {
    OneLine(ColoursJson {
        primary: colours.primary.to_string(),
        secondary: colours.secondary.map(|colour| colour.to_string()),
        unknown,
    })
}

/// Returns a shirt's number as a number, or as a string if it is one such as `00`.
fn number_json(number: ShirtNumber) -> Value {
    match number.as_integer() {
        Some(integer) => integer.into(),
        None => number.to_string().into(),
    }
}

fn batting_json(stats: BattingStats, unknown: &UnknownFields) -> Option<OneLine<StatsJson<'_>>> {
    let mut known = Map::new();
    for count in BattingCount::ALL {
        if let Some(value) = stats.count(count) {
            known.insert(count_keys::batting_key(count).to_owned(), value.into());
        }
    }
    stats_json(known, unknown)
}

fn pitching_json(stats: PitchingStats, unknown: &UnknownFields) -> Option<OneLine<StatsJson<'_>>> {
    let mut known = Map::new();
    for count in PitchingCount::ALL {
        if let Some(value) = stats.count(count) {
            known.insert(count_keys::pitching_key(count).to_owned(), value.into());
        }
    }
    if let Some(era) = stats.stated_era {
        known.insert("era".to_owned(), era_number(era).into());
    }
    stats_json(known, unknown)
}

/// Returns a `stats` object, unless it would be empty.
fn stats_json(
    known: Map<String, Value>,
    unknown: &UnknownFields,
) -> Option<OneLine<StatsJson<'_>>> {
    if known.is_empty() && unknown.is_empty() {
        return None;
    }
    Some(OneLine(StatsJson { known, unknown }))
}

fn era_number(era: Era) -> f64 {
    f64::from(era.hundredths) / 100.0
}
