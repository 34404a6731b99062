//! The record of a scoreboard game, under either set of rules.

use super::record_kind::{self, RecordKind};
use super::{LocatedError, RecordError, classic_record, real_record};
use crate::game::AnyGame;

/// Returns the text of the record of `game`.
pub fn to_text(game: &AnyGame) -> String {
    match game {
        AnyGame::Classic(game) => classic_record::to_text(game),
        AnyGame::Real(game) => real_record::to_text(game),
    }
}

/// Reads the text of a record that must be of a scoreboard game.
pub fn parse(text: &str) -> Result<AnyGame, LocatedError> {
    match record_kind::open(text)? {
        (RecordKind::Classic, object) => Ok(classic_record::from_object(&object)?.into()),
        (RecordKind::Real, object) => Ok(real_record::from_object(&object)?.into()),
        (RecordKind::Battle, _) => Err(RecordError::NotARecord.into()),
    }
}
