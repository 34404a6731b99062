//! The fields of a draft that has only names and averages.

use serde::Serialize;

use crate::formats::LocatedError;
use crate::formats::json::{Object, UnknownFields};
use crate::formats::team_file::{TeamFile, Version};
use crate::game::Team;
use crate::store::{Detail, RosterField, RosterFields};

/// The keys that have a meaning in this version, and none in the other.
pub const KEYS: [&str; 2] = ["name", "pitcher"];

#[derive(Serialize)]
pub struct FieldsJson<'a> {
    name: &'a str,
    batters: [BatterJson<'a>; Team::BATTERS],
    pitcher: &'a str,
}

#[derive(Serialize)]
struct BatterJson<'a> {
    name: &'a str,
    average: &'a str,
    #[serde(flatten)]
    unknown: UnknownFields,
}

pub fn read(draft: &Object) -> Result<RosterFields, LocatedError> {
    let mut fields = RosterFields::default();
    fields.set(RosterField::TEAM_NAME, draft.value("name")?);
    let list = draft.required("batters")?;
    let batters = list.array()?;
    if batters.len() != Team::BATTERS {
        return Err(list.wrong_value());
    }
    for (group, batter) in fields.batters.iter_mut().zip(batters) {
        let batter = batter.object()?;
        let name: String = batter.value("name")?;
        let average: String = batter.value("average")?;
        group.typed.set(Detail::Name, name);
        group.typed.set(Detail::Average, average);
        group.unknown_in_draft = batter.unknown_fields();
    }
    fields.set(RosterField::STARTER, draft.value("pitcher")?);
    match draft.optional("original_team")? {
        Some(node) => Ok(fields.typed_over(&TeamFile::from_node(node, Version::Two)?)),
        None => Ok(fields),
    }
}

pub fn to_json(fields: &RosterFields) -> FieldsJson<'_> {
    let batters = fields.batters.each_ref().map(|group| {
        let mut unknown = group.unknown_in_draft.clone();
        unknown.rename(&["name", "average"], "_v2");
        BatterJson {
            name: group.typed.get(Detail::Name),
            average: group.typed.get(Detail::Average),
            unknown,
        }
    });
    FieldsJson {
        name: fields.get(RosterField::TEAM_NAME),
        batters,
        pitcher: fields.get(RosterField::STARTER),
    }
}
