//! The record of a scoreboard game, under either set of rules.

use super::json::Object;
use super::record_kind::{self, RecordKind};
use super::{LocatedError, RecordError, classic_record, real_record, scoresheet};
use crate::game::AnyGame;

/// Returns the text of the record of `game`.
pub fn to_text(game: &AnyGame) -> String {
    match game {
        AnyGame::Classic(game) => classic_record::to_text(game),
        AnyGame::Real(game) => real_record::to_text(game),
    }
}

/// Reads the text of a record that must be of a scoreboard game. A scoresheet is one too, and is
/// the only kind whose game may not be over.
pub fn parse(text: &str) -> Result<AnyGame, LocatedError> {
    if scoresheet::is_scoresheet(text.as_bytes()) {
        return of_scoresheet(text);
    }
    let (kind, object) = record_kind::open(text)?;
    from_object(kind, &object, text)
}

/// Reads a record of this `kind` that has been opened, and whose whole `text` is one JSON value.
pub fn from_object(kind: RecordKind, object: &Object, text: &str) -> Result<AnyGame, LocatedError> {
    match kind {
        RecordKind::Classic => Ok(classic_record::from_object(object)?.into()),
        RecordKind::Real => Ok(real_record::from_object(object)?.into()),
        RecordKind::Scored => of_scoresheet(text),
        RecordKind::Battle => Err(RecordError::NotARecord.into()),
    }
}

fn of_scoresheet(text: &str) -> Result<AnyGame, LocatedError> {
    Ok(scoresheet::parse(text)?.sheet().read().game.into())
}
