//! One turn of a battle, as it is recorded and as it is sent online.

use serde::{Deserialize, Serialize};

use super::digits::{Clue, Secret, SecretError};
use super::zone::Choice;
use crate::game::{Pair, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Pitch {
        choices: Pair<Choice>,
        drifted: bool,
    },
    Secrets(Pair<Option<Secret>>),
    /// The secrets are shown only by the turn that ends the round.
    Guesses {
        clues: Pair<Clue>,
        secrets: Option<Pair<Secret>>,
    },
    #[serde(rename = "foul")]
    Invalid {
        fouls: Pair<Option<SecretError>>,
        secrets: Pair<Option<Secret>>,
    },
}

impl Turn {
    /// Without what `seat` may not know yet.
    pub fn seen_by(mut self, seat: Seat) -> Turn {
        if let Turn::Secrets(secrets) = &mut self {
            secrets[!seat] = None;
        }
        self
    }
}

/// Why the rules refuse a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalTurn {
    /// The last round is over.
    AfterTheEnd,
    /// It belongs to the other battle, or to another part of the round.
    OutOfPlace,
    /// It contradicts the rules, or what earlier turns showed.
    Impossible,
}
