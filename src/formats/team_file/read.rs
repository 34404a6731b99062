//! Reading a team whose name and pitcher may be left out.

use super::players::{place_in_staff, read_hitter, read_name, read_name_field, read_pitcher};
use super::version::FORMAT;
use super::{Version, counts};
use crate::formats::json::{self, Node, Object};
use crate::formats::{
    CountOwner, ErrorKind, ImportNote, JsonError, LocatedError, PartialTeam, TeamError,
    UnknownEntryFields,
};
use crate::game::roster::{League, NinthBatter, Pitcher, Rgb, Roster, TeamColours};

/// Reads the text of a team's file, in the version that it states.
pub fn parse_partial(text: &str) -> Result<PartialTeam, LocatedError> {
    let object = json::open(text, FORMAT)?;
    match json::version_of(&object)? {
        Some(1) => partial_team(&object, Version::One),
        Some(_) => partial_team(&object, Version::Two),
        None => parse_without_version(text),
    }
}

/// Reads a file as version 2 if it is valid as that. If not, it may be older than version 2, and
/// use the same keys for something else.
fn parse_without_version(text: &str) -> Result<PartialTeam, LocatedError> {
    // An object remembers which fields were asked for, so each reading opens its own.
    let read_as = |version| partial_team(&json::open(text, FORMAT)?, version);
    let version_2_error = match read_as(Version::Two) {
        Ok(team) => return Ok(team),
        Err(error) => error,
    };
    match read_as(Version::One) {
        Ok(mut team) => {
            let line = version_2_error.line.unwrap_or(1);
            team.notes.push(ImportNote::ReadAsVersion1 { line });
            Ok(team)
        }
        // Only version 2 may leave out an average, so that is what the file was meant to be.
        Err(error) if matches!(error.kind, ErrorKind::Json(JsonError::Missing("average"))) => {
            Err(version_2_error)
        }
        Err(error) => Err(error),
    }
}

/// Reads the fields of a team that have a meaning in `version`, and keeps the others.
pub fn partial_team(object: &Object, version: Version) -> Result<PartialTeam, LocatedError> {
    let mut team = read_name_and_batters(object, version)?;
    match object.find("pitcher", &["투수"])? {
        Some(node) if node.is_object() => {
            let fields = node.object()?;
            team.starter = Some(Pitcher::named(read_name_field(&fields)?));
            team.unknown.pitcher = fields.unknown_fields();
        }
        Some(node) => team.starter = Some(Pitcher::named(read_name(node)?)),
        None => {}
    }
    if version == Version::Two {
        if let Some(list) = object.optional("bench")? {
            read_bench(list, &mut team)?;
        }
        if let Some(list) = object.optional("pitchers")? {
            read_staff(list, &mut team)?;
        }
        (team.pitchers_batting, team.unknown.pitchers_batting) =
            counts::read_batting(object.optional("pitchers_batting")?, &CountOwner::Pitchers)?;
        if let Some(node) = object.optional("league")? {
            read_league(node, &mut team)?;
        }
        if let Some(node) = object.find("colours", &["colors"])? {
            read_colours(node, &mut team)?;
        }
    }
    team.unknown.team = object.unknown_fields();
    Ok(team)
}

fn read_name_and_batters(object: &Object, version: Version) -> Result<PartialTeam, LocatedError> {
    let Some(list) = object.find("batters", &["lineup", "타자"])? else {
        return Err(object.missing("batters"));
    };
    let mut notes = Vec::new();
    let mut batters = Vec::new();
    let mut unknown = Vec::new();
    for node in list.array()? {
        let (batter, unknown_of_batter) = read_hitter(node, version, &mut notes)?;
        batters.push(batter);
        unknown.push(unknown_of_batter);
    }
    let name_node = object.find("name", &["team", "이름", "팀명"])?;
    let name = name_node.map(read_name).transpose()?;

    let count = batters.len();
    let (Ok(batters), Ok(unknown)) = (batters.try_into(), unknown.try_into()) else {
        return Err(TeamError::BatterCount(count).on_line(list.line()));
    };
    let mut team = PartialTeam::new(batters);
    team.name = name;
    team.notes = notes;
    team.unknown.batters = unknown;
    Ok(team)
}

fn read_bench(list: Node, team: &mut PartialTeam) -> Result<(), LocatedError> {
    let nodes = list.array()?;
    if nodes.len() > Roster::MOST_ON_BENCH {
        return Err(TeamError::BenchCount(nodes.len()).on_line(list.line()));
    }
    for node in nodes {
        let (hitter, unknown) = read_hitter(node, Version::Two, &mut team.notes)?;
        team.bench.push(hitter);
        team.unknown.bench.push(unknown);
    }
    Ok(())
}

/// Reads `pitchers`. The starter is the one whom `pitcher` has named, or else the first.
fn read_staff(list: Node, team: &mut PartialTeam) -> Result<(), LocatedError> {
    let mut staff = Vec::new();
    let mut unknown = Vec::new();
    for node in list.array()? {
        let (pitcher, unknown_of_pitcher) = read_pitcher(node)?;
        staff.push(pitcher);
        unknown.push(unknown_of_pitcher);
    }
    if let Some(named) = team.starter.take() {
        if let Some(place) = place_in_staff(&staff, &named.name) {
            staff[..=place].rotate_right(1);
            unknown[..=place].rotate_right(1);
        } else {
            staff.insert(0, named);
            unknown.insert(0, UnknownEntryFields::default());
        }
    }
    if staff.len() > Roster::MOST_PITCHERS {
        return Err(TeamError::PitcherCount(staff.len()).on_line(list.line()));
    }
    let mut staff = staff.into_iter();
    team.starter = staff.next();
    team.other_pitchers = staff.collect();
    team.unknown.staff = unknown;
    Ok(())
}

fn read_league(node: Node, team: &mut PartialTeam) -> Result<(), LocatedError> {
    let object = node.object()?;
    let owner = CountOwner::League;
    let (batting, unknown_of_stats) = counts::read_batting(object.optional("stats")?, &owner)?;
    let ninth_batter = match object.value_if_present("designated_hitter")? {
        Some(true) | None => NinthBatter::DesignatedHitter,
        Some(false) => NinthBatter::Pitcher,
    };
    team.league = Some(League {
        name: object.optional("name")?.map(read_name).transpose()?,
        batting,
        errors: counts::read_count(&object, "errors", &owner)?,
        era: counts::read_era(&object, &owner)?,
        ninth_batter,
    });
    team.unknown.league = UnknownEntryFields {
        own: object.unknown_fields(),
        stats: unknown_of_stats,
    };
    Ok(())
}

fn read_colours(node: Node, team: &mut PartialTeam) -> Result<(), LocatedError> {
    let read_colour = |node: Node| {
        let text = node.scalar().unwrap_or_default();
        Rgb::parse(&text).ok_or_else(|| TeamError::Colour.on_line(node.line()))
    };
    let object = node.object()?;
    team.colours = Some(TeamColours {
        primary: read_colour(object.required("primary")?)?,
        secondary: object.optional("secondary")?.map(read_colour).transpose()?,
    });
    team.unknown.colours = object.unknown_fields();
    Ok(())
}
