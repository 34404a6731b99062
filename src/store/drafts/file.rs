//! A draft as JSON.

use serde::Serialize;

use super::{version_1, version_2};
use crate::formats::LocatedError;
use crate::formats::json::{self, FileFormat, UnknownFields};
use crate::formats::team_file::{TeamFile, Version};
use crate::store::RosterFields;
use crate::store::disk::Fingerprint;

const FORMAT: FileFormat = FileFormat { latest_version: 2 };

/// All that a draft's file holds.
#[derive(Clone, Debug)]
pub struct DraftFile {
    /// The team file that this is an edit of. Once that file changes, the draft stands alone.
    pub edits: Option<Fingerprint>,
    /// The team file that is about to be written from this draft. If the app is killed just after
    /// that write, the draft is still known as an edit of the team.
    pub becomes: Option<Fingerprint>,
    pub fields: RosterFields,
    /// The version of the file that this was read from, if any.
    version_read: Option<Version>,
    unknown: UnknownFields,
}

/// A draft as it is written. `fields` differs between the versions.
#[derive(Serialize)]
struct DraftJson<T> {
    edits: Option<Fingerprint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    becomes: Option<Fingerprint>,
    #[serde(flatten)]
    fields: T,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl DraftFile {
    /// Returns the file of a draft that holds `fields` and nothing else.
    pub fn new(fields: RosterFields) -> DraftFile {
        DraftFile {
            edits: None,
            becomes: None,
            fields,
            version_read: None,
            unknown: UnknownFields::default(),
        }
    }

    /// Reads the text of a draft's file.
    pub fn parse(text: &str) -> Result<DraftFile, LocatedError> {
        let object = json::open(text, FORMAT)?;
        let (version, fields) = match json::version_of(&object)? {
            None | Some(1) => (Version::One, version_1::read(&object)?),
            Some(_) => (Version::Two, version_2::read(&object)?),
        };
        Ok(DraftFile {
            edits: object.value_if_present("edits")?,
            becomes: object.value_if_present("becomes")?,
            fields,
            version_read: Some(version),
            unknown: object.unknown_fields(),
        })
    }

    /// Takes from the team that the draft edits whatever a file of version 1 does not say.
    pub fn complete_from(&mut self, team: &TeamFile) {
        if self.version_read == Some(Version::One) {
            self.fields = self.fields.typed_over(team);
        }
    }

    /// Returns the text of the file, in the lowest version that holds it.
    pub fn to_text(&self) -> String {
        // Version 1 takes its accepted texts from the saved team, so it must be level with that.
        let is_ahead_of_team = self.edits.is_some() && self.fields.accepted_file().is_none();
        if self.fields.is_plain() && !is_ahead_of_team {
            let fields = version_1::to_json(&self.fields);
            json::to_text(1, &self.around(fields, &version_1::KEYS, "_v2"))
        } else {
            let fields = version_2::to_json(&self.fields);
            json::to_text(2, &self.around(fields, &version_2::KEYS, "_v1"))
        }
    }

    /// Returns the draft with these `fields`. An unknown field under one of their `keys` came from
    /// a file of the other version, and gets a `suffix`.
    fn around<T>(&self, fields: T, keys: &[&str], suffix: &str) -> DraftJson<T> {
        let mut unknown = self.unknown.clone();
        unknown.rename(keys, suffix);
        DraftJson {
            edits: self.edits,
            becomes: self.becomes,
            fields,
            unknown,
        }
    }
}
