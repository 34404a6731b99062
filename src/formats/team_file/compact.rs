//! A team inside another file.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use super::TeamFile;
use crate::formats::json::OneLine;
use crate::game::roster::Roster;

/// The fields of a team's file, with each player on one line.
pub struct RosterJson(Map<String, Value>);

/// One of those fields.
#[derive(Serialize)]
#[serde(untagged)]
enum FieldJson<'a> {
    Players(Vec<OneLine<&'a Value>>),
    Other(OneLine<&'a Value>),
}

impl RosterJson {
    pub fn new(roster: &Roster) -> RosterJson {
        let file = TeamFile::from(roster.clone());
        match serde_json::to_value(file.to_json()) {
            Ok(Value::Object(fields)) => RosterJson(fields),
            // A team is a struct whose keys are text, so it always gives an object.
            _ => RosterJson(Map::new()),
        }
    }
}

impl Serialize for RosterJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RosterJson(fields) = self;
        serializer.collect_map(fields.iter().map(|(key, value)| match value {
            Value::Array(players) => (
                key,
                FieldJson::Players(players.iter().map(OneLine).collect()),
            ),
            other => (key, FieldJson::Other(OneLine(other))),
        }))
    }
}
