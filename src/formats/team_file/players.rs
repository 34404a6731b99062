//! Reading one player of a team's file.

use super::{Version, counts};
use crate::formats::json::{Node, Object};
use crate::formats::{CountOwner, ImportNote, LocatedError, TeamError, UnknownEntryFields, table};
use crate::game::roster::{BattingStats, Hitter, Pitcher, RosterPosition, ShirtNumber};
use crate::game::{Average, Name};

/// Reads one of the batters or of the bench.
pub fn read_hitter(
    node: Node,
    version: Version,
    notes: &mut Vec<ImportNote>,
) -> Result<(Hitter, UnknownEntryFields), LocatedError> {
    let object = node.object()?;
    let name = read_name_field(&object)?;
    let mut position = None;
    let mut number = None;
    let mut stats = BattingStats::default();
    let mut unknown = UnknownEntryFields::default();
    if version == Version::Two {
        position = read_position(&object, &name)?;
        number = read_number(&object, &name)?;
        let owner = CountOwner::Player(name.clone());
        (stats, unknown.stats) = counts::read_batting(object.optional("stats")?, &owner)?;
    }
    let average = match object.find("average", &["avg", "ba", "타율"])? {
        Some(node) => read_average(node, &name, notes)?,
        None => nearest_average(&stats).ok_or_else(|| object.missing("average"))?,
    };
    unknown.own = object.unknown_fields();
    let hitter = Hitter {
        name,
        average,
        position,
        number,
        stats,
    };
    Ok((hitter, unknown))
}

/// Reads one of `pitchers`, who may be just a name.
pub fn read_pitcher(node: Node) -> Result<(Pitcher, UnknownEntryFields), LocatedError> {
    let mut unknown = UnknownEntryFields::default();
    if !node.is_object() {
        return Ok((Pitcher::named(read_name(node)?), unknown));
    }
    let object = node.object()?;
    let mut pitcher = Pitcher::named(read_name_field(&object)?);
    pitcher.number = read_number(&object, &pitcher.name)?;
    let owner = CountOwner::Player(pitcher.name.clone());
    (pitcher.stats, unknown.stats) = counts::read_pitching(object.optional("stats")?, &owner)?;
    unknown.own = object.unknown_fields();
    Ok((pitcher, unknown))
}

/// Returns the place in `staff` of the first pitcher called exactly `name`, or else of the first
/// who is called that in another letter case.
pub fn place_in_staff(staff: &[Pitcher], name: &Name) -> Option<usize> {
    let key = name.key();
    let exact = staff.iter().position(|pitcher| pitcher.name == *name);
    exact.or_else(|| staff.iter().position(|pitcher| pitcher.name.key() == key))
}

fn read_position(object: &Object, player: &Name) -> Result<Option<RosterPosition>, LocatedError> {
    let Some(node) = object.optional("position")? else {
        return Ok(None);
    };
    let text = node.scalar().unwrap_or_default();
    for position in RosterPosition::all() {
        if position.abbreviation().eq_ignore_ascii_case(text.trim()) {
            return Ok(Some(position));
        }
    }
    Err(TeamError::Position(player.clone()).on_line(node.line()))
}

fn read_number(object: &Object, player: &Name) -> Result<Option<ShirtNumber>, LocatedError> {
    let Some(node) = object.optional("number")? else {
        return Ok(None);
    };
    match ShirtNumber::parse(&node.scalar().unwrap_or_default()) {
        Some(number) => Ok(Some(number)),
        None => Err(TeamError::Number(player.clone()).on_line(node.line())),
    }
}

fn read_average(
    node: Node,
    batter: &Name,
    notes: &mut Vec<ImportNote>,
) -> Result<Average, LocatedError> {
    let text = node.scalar()?;
    table::average(&text, notes).map_err(|error| {
        let batter = batter.to_string();
        let error = TeamError::Average {
            batter,
            text,
            error,
        };
        error.on_line(node.line())
    })
}

/// Returns the allowed average that is nearest to the true one, if the counts give that.
fn nearest_average(stats: &BattingStats) -> Option<Average> {
    Some(Average::nearest(stats.hits?, stats.at_bats?))
}

pub fn read_name_field(object: &Object) -> Result<Name, LocatedError> {
    match object.find("name", &["이름"])? {
        Some(node) => read_name(node),
        None => Err(object.missing("name")),
    }
}

pub fn read_name(node: Node) -> Result<Name, LocatedError> {
    Name::new(&node.scalar()?).map_err(|error| TeamError::Name(error).on_line(node.line()))
}
