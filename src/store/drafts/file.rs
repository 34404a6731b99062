//! A draft as JSON.

use serde::Serialize;

use crate::formats::LocatedError;
use crate::formats::json::{self, FileFormat, Node, UnknownFields};
use crate::formats::team_file::{TeamFile, TeamJson, Version};
use crate::game::{Slot, Team};
use crate::store::disk::Fingerprint;
use crate::store::{RosterField, RosterFields};

const FORMAT: FileFormat = FileFormat { latest_version: 1 };

/// All that a draft's file holds.
#[derive(Clone, Debug, Default)]
pub struct DraftFile {
    /// The team file that this is an edit of. Once that file changes, the draft stands alone.
    pub edits: Option<Fingerprint>,
    /// The team file that is about to be written from this draft. If the app is killed just after
    /// that write, the draft is still known as an edit of the team.
    pub becomes: Option<Fingerprint>,
    pub fields: RosterFields,
    /// The team as the form opened it, in the batting order of the fields. It has all that the
    /// fields cannot show, which a draft that comes to stand alone must not lose.
    pub original: Option<TeamFile>,
    unknown: UnknownFields,
    unknown_of_batters: [UnknownFields; Team::BATTERS],
}

/// A draft as it is written.
#[derive(Serialize)]
struct DraftJson<'a> {
    edits: Option<Fingerprint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    becomes: Option<Fingerprint>,
    name: &'a str,
    batters: [BatterJson<'a>; Team::BATTERS],
    pitcher: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    original_team: Option<TeamJson<'a>>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct BatterJson<'a> {
    name: &'a str,
    average: &'a str,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

impl DraftFile {
    /// Returns the file of a draft that holds `fields` and nothing else.
    pub fn new(fields: RosterFields) -> DraftFile {
        DraftFile {
            fields,
            ..DraftFile::default()
        }
    }

    /// Reads the text of a draft's file.
    pub fn parse(text: &str) -> Result<DraftFile, LocatedError> {
        let object = json::open(text, FORMAT)?;
        let mut file = DraftFile {
            edits: object.value_if_present("edits")?,
            becomes: object.value_if_present("becomes")?,
            ..DraftFile::default()
        };
        file.fields
            .set(RosterField::TeamName, object.value("name")?);
        file.read_batters(object.required("batters")?)?;
        file.fields
            .set(RosterField::Pitcher, object.value("pitcher")?);
        if let Some(node) = object.optional("original_team")? {
            file.original = Some(TeamFile::from_node(node, Version::Two)?);
        }
        file.unknown = object.unknown_fields();
        Ok(file)
    }

    fn read_batters(&mut self, list: Node) -> Result<(), LocatedError> {
        let batters = list.array()?;
        if batters.len() != Team::BATTERS {
            return Err(list.wrong_value());
        }
        for (slot, batter) in Slot::ALL.into_iter().zip(batters) {
            let batter = batter.object()?;
            self.fields
                .set(RosterField::Batter(slot), batter.value("name")?);
            self.fields
                .set(RosterField::Average(slot), batter.value("average")?);
            self.unknown_of_batters[slot.index()] = batter.unknown_fields();
        }
        Ok(())
    }

    /// Returns the text of the file.
    pub fn to_text(&self) -> String {
        let batters = Slot::ALL.map(|slot| BatterJson {
            name: self.fields.get(RosterField::Batter(slot)),
            average: self.fields.get(RosterField::Average(slot)),
            unknown: &self.unknown_of_batters[slot.index()],
        });
        let original = self.original.as_ref();
        let original = original.filter(|team| team.version() == Version::Two);
        let draft = DraftJson {
            edits: self.edits,
            becomes: self.becomes,
            name: self.fields.get(RosterField::TeamName),
            batters,
            pitcher: self.fields.get(RosterField::Pitcher),
            original_team: original.map(TeamFile::to_json),
            unknown: &self.unknown,
        };
        json::to_text(1, &draft)
    }

    /// Changes the batting order as [`RosterFields::reorder`] does. A batter's unknown fields move
    /// with the batter.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.fields.reorder(order);
        self.original = self.original.as_ref().map(|team| team.reordered(order));
        self.unknown_of_batters = order.map(|slot| self.unknown_of_batters[slot.index()].clone());
    }
}
