//! A team as JSON: written one way, read the ways that people type it.

use serde::Serialize;
use serde_json::json;

use super::import::{ImportNote, Roster};
use super::json::{self, Node, Object};
use super::table;
use crate::game::{Batter, Name, Team};
use crate::store::{Cause, LocatedError};

pub fn to_text(team: &Team) -> String {
    json::to_text(&body(team))
}

pub fn body(team: &Team) -> impl Serialize + use<> {
    let batter = |batter: &Batter| json!({ "name": batter.name, "average": f64::from(batter.average.thousandths()) / 1000.0 });
    let batters: Vec<_> = team.batters.iter().map(batter).collect();
    json!({ "name": team.name, "batters": batters, "pitcher": { "name": team.pitcher } })
}

/// A team with every part given.
pub fn team(object: &Object) -> Result<Team, LocatedError> {
    let Roster {
        name,
        batters,
        pitcher,
        ..
    } = roster(object)?;
    let name = name.ok_or_else(|| object.missing("name"))?;
    Ok(Team::new(
        name,
        batters,
        pitcher.ok_or_else(|| object.missing("pitcher"))?,
    ))
}

/// A team whose name and pitcher may be left out.
pub fn roster(object: &Object) -> Result<Roster, LocatedError> {
    let list = object
        .find("batters", &["lineup", "타자"])?
        .ok_or_else(|| object.missing("batters"))?;
    let mut notes = Vec::new();
    let batters: Vec<Batter> = list
        .array()?
        .into_iter()
        .map(|node| batter(node, &mut notes))
        .collect::<Result<_, _>>()?;
    Ok(Roster {
        name: object
            .find("name", &["team", "이름", "팀명"])?
            .map(name)
            .transpose()?,
        batters: batters
            .try_into()
            .map_err(|batters: Vec<_>| list.error_at(Cause::BatterCount(batters.len())))?,
        pitcher: object
            .find("pitcher", &["투수"])?
            .map(pitcher)
            .transpose()?,
        notes,
    })
}

fn batter(node: Node, notes: &mut Vec<ImportNote>) -> Result<Batter, LocatedError> {
    let object = node.object()?;
    let name = name_in(&object)?;
    let node = object
        .find("average", &["avg", "ba", "타율"])?
        .ok_or_else(|| object.missing("average"))?;
    let text = node.scalar()?;
    let average = table::average(&text, notes).map_err(|error| {
        node.error_at(Cause::Average {
            batter: name.to_string(),
            text,
            error,
        })
    })?;
    Ok(Batter { name, average })
}

fn pitcher(node: Node) -> Result<Name, LocatedError> {
    if node.is_object() {
        name_in(&node.object()?)
    } else {
        name(node)
    }
}

fn name_in(object: &Object) -> Result<Name, LocatedError> {
    name(
        object
            .find("name", &["이름"])?
            .ok_or_else(|| object.missing("name"))?,
    )
}

fn name(node: Node) -> Result<Name, LocatedError> {
    Name::new(&node.scalar()?).map_err(|error| node.error_at(Cause::Name(error)))
}
