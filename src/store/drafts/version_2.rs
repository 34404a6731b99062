//! The fields of a draft that has a whole roster.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::Serialize;
use serde_json::{Map, Value};

use crate::formats::LocatedError;
use crate::formats::count_keys::{batting_key, pitching_key};
use crate::formats::json::{Node, Object, OneLine, UnknownFields};
use crate::formats::team_file::{TeamFile, TeamJson, Version};
use crate::game::Team;
use crate::game::roster::{PlayerId, Roster};
use crate::store::roster_fields::{FieldGroup, Texts};
use crate::store::{Detail, Owner, RosterFields};

/// The keys that have a meaning in this version, and none in the other.
pub const KEYS: [&str; 5] = ["team", "bench", "pitchers", "league", "original_version"];

#[derive(Serialize)]
pub struct FieldsJson<'a> {
    team: GroupJson,
    batters: Vec<GroupJson>,
    bench: Vec<GroupJson>,
    pitchers: Vec<GroupJson>,
    league: GroupJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    original_version: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    original_team: Option<TeamJson<'a>>,
}

#[derive(Serialize)]
struct GroupJson {
    typed: OneLine<Map<String, Value>>,
    /// Only the texts that differ from the typed ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<OneLine<Map<String, Value>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<PlayerId>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// The key of each detail, in the order of writing.
struct Keys(Vec<(String, Detail)>);

impl Keys {
    fn new() -> Keys {
        let mut keys = Vec::new();
        for owner in [Owner::Team, Owner::Bench(0), Owner::STARTER, Owner::League] {
            for detail in owner.details() {
                if keys.iter().all(|(_, listed)| *listed != detail) {
                    keys.push((key_of(detail), detail));
                }
            }
        }
        Keys(keys)
    }

    /// Puts the texts of `node` into `texts`. A key that is not known refuses the whole draft, which
    /// is then left as it is.
    fn read_texts(&self, node: Node, texts: &mut Texts) -> Result<(), LocatedError> {
        for (key, text) in node.value::<HashMap<String, String>>()? {
            match self.0.iter().find(|(known, _)| *known == key) {
                Some(&(_, detail)) => texts.set(detail, text),
                None => return Err(node.wrong_value()),
            }
        }
        Ok(())
    }

    fn read_group(&self, node: Node) -> Result<FieldGroup, LocatedError> {
        let object = node.object()?;
        let mut typed = Texts::default();
        self.read_texts(object.required("typed")?, &mut typed)?;
        let mut group = FieldGroup::new(typed, object.value_if_present("origin")?);
        if let Some(accepted) = object.optional("accepted")? {
            self.read_texts(accepted, &mut group.accepted)?;
        }
        group.unknown_in_draft = object.unknown_fields();
        Ok(group)
    }

    fn read_groups(
        &self,
        list: Node,
        lengths: RangeInclusive<usize>,
    ) -> Result<Vec<FieldGroup>, LocatedError> {
        let nodes = list.array()?;
        if !lengths.contains(&nodes.len()) {
            return Err(list.wrong_value());
        }
        nodes
            .into_iter()
            .map(|node| self.read_group(node))
            .collect()
    }

    fn group_json(&self, group: &FieldGroup) -> GroupJson {
        let mut typed = Map::new();
        let mut accepted = Map::new();
        for (key, detail) in &self.0 {
            let typed_text = group.typed.get(*detail);
            let accepted_text = group.accepted.get(*detail);
            if !typed_text.is_empty() {
                typed.insert(key.clone(), typed_text.into());
            }
            if accepted_text != typed_text {
                accepted.insert(key.clone(), accepted_text.into());
            }
        }
        let mut unknown = group.unknown_in_draft.clone();
        unknown.rename(&["typed", "accepted", "origin"], "_v1");
        GroupJson {
            typed: OneLine(typed),
            accepted: (!accepted.is_empty()).then_some(OneLine(accepted)),
            origin: group.origin,
            unknown,
        }
    }

    fn groups_json(&self, groups: &[FieldGroup]) -> Vec<GroupJson> {
        groups.iter().map(|group| self.group_json(group)).collect()
    }
}

fn key_of(detail: Detail) -> String {
    let key = match detail {
        Detail::Name => "name",
        Detail::Average => "average",
        Detail::Number => "number",
        Detail::Position => "position",
        Detail::Batting(count) => batting_key(count),
        Detail::INNINGS => "innings",
        Detail::Pitching(count) => return format!("pitching_{}", pitching_key(count)),
        Detail::Era => "era",
        Detail::Errors => "errors",
        Detail::NinthBatter => "ninth_batter",
        Detail::PrimaryColour => "primary",
        Detail::SecondaryColour => "secondary",
    };
    key.to_owned()
}

pub fn read(draft: &Object) -> Result<RosterFields, LocatedError> {
    let keys = Keys::new();
    let list = draft.required("batters")?;
    let batters = keys.read_groups(list, Team::BATTERS..=Team::BATTERS)?;
    let version = match draft.value_if_present("original_version")? {
        Some(1_u64) => Version::One,
        _ => Version::Two,
    };
    let original = match draft.optional("original_team")? {
        Some(node) => Some(Rc::new(TeamFile::from_node(node, version)?)),
        None => None,
    };
    Ok(RosterFields {
        team: keys.read_group(draft.required("team")?)?,
        league: keys.read_group(draft.required("league")?)?,
        batters: batters.try_into().map_err(|_| list.wrong_value())?,
        bench: keys.read_groups(draft.required("bench")?, 0..=Roster::MOST_ON_BENCH)?,
        staff: keys.read_groups(draft.required("pitchers")?, 1..=Roster::MOST_PITCHERS)?,
        original,
    })
}

pub fn to_json(fields: &RosterFields) -> FieldsJson<'_> {
    let keys = Keys::new();
    let original = fields.original.as_deref();
    FieldsJson {
        team: keys.group_json(&fields.team),
        batters: keys.groups_json(&fields.batters),
        bench: keys.groups_json(&fields.bench),
        pitchers: keys.groups_json(&fields.staff),
        league: keys.group_json(&fields.league),
        original_version: original.map(|file| file.version() as u64),
        original_team: original.map(TeamFile::to_json),
    }
}
