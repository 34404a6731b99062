//! What a turn of the digits battle did.

use super::{Clue, SecretError};
use crate::game::Pair;

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitsEnding {
    /// One player found the secret before the other, and won.
    FoundFirst,
    /// Both found it on the same turn, so the greater secret won.
    FoundTogether,
    /// Neither found it in time, so the greater secret won.
    OutOfTurns,
    /// A number was not valid, and whoever gave it lost. The errors are by seat.
    Invalid(Pair<Option<SecretError>>),
}

/// What one turn of a round did. Every pair is by seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitsPlay {
    /// Both players chose their secrets.
    Secrets,
    /// Both players guessed, which may have ended the round.
    Guesses {
        clues: Pair<Clue>,
        ending: Option<DigitsEnding>,
    },
    /// At least one player gave a number that was not valid, which ended the round.
    Invalid(Pair<Option<SecretError>>),
}

impl DigitsPlay {
    /// Returns both players' clues, if this was a turn of guessing.
    pub fn clues(self) -> Option<Pair<Clue>> {
        match self {
            DigitsPlay::Guesses { clues, .. } => Some(clues),
            DigitsPlay::Secrets | DigitsPlay::Invalid(_) => None,
        }
    }

    /// Returns why the round ended, if this turn ended it.
    pub fn ending(self) -> Option<DigitsEnding> {
        match self {
            DigitsPlay::Secrets => None,
            DigitsPlay::Guesses { ending, .. } => ending,
            DigitsPlay::Invalid(errors) => Some(DigitsEnding::Invalid(errors)),
        }
    }
}
