//! The kinds of record, which a file tells apart by its `kind` field.

use serde::{Deserialize, Serialize};

use super::json::{Document, FileFormat, Object};
use super::{LocatedError, RecordError};

/// The game that a record holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordKind {
    #[serde(rename = "scoreboard")]
    Classic,
    #[serde(rename = "real")]
    Real,
    #[serde(rename = "scored")]
    Scored,
    #[serde(rename = "battle")]
    Battle,
}

impl RecordKind {
    /// Returns the format of this kind of record.
    pub fn format(self) -> FileFormat {
        match self {
            RecordKind::Classic => FileFormat { latest_version: 1 },
            RecordKind::Real | RecordKind::Scored => FileFormat { latest_version: 2 },
            // Version 2 writes pitches compactly, for games that are too long for version 1.
            RecordKind::Battle => FileFormat { latest_version: 2 },
        }
    }
}

/// Returns the kind of the record in `text`, and its fields.
pub fn open(text: &str) -> Result<(RecordKind, Object<'_>), LocatedError> {
    let document = Document::parse(text)?;
    let Some(kind) = document.kind::<RecordKind>() else {
        // A later release may have more kinds, and then the advice to upgrade helps more.
        if document.kind::<String>().is_some() {
            document.open(RecordKind::Classic.format())?;
        }
        return Err(RecordError::NotARecord.into());
    };
    Ok((kind, document.open(kind.format())?))
}
