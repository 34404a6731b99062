//! What a player gives for one turn.

use serde::{Deserialize, Serialize};

use super::digits::{Secret, SecretError};
use super::zone::{Choice, ZoneCell};

/// What a player returns when asked. Any answer has a meaning in either battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// No cell and no number, which is also the reply to a call that asks for nothing.
    #[default]
    Nothing,
    /// The cell to aim or swing at.
    Cell(ZoneCell),
    /// A secret or a guess.
    Number(Secret),
    /// Something that was offered as a number, and is not a valid one.
    #[serde(rename = "foul")]
    Invalid(SecretError),
}

impl Answer {
    /// Returns what the answer means in the zone battle, where anything but a cell is no cell.
    pub fn choice(self) -> Choice {
        match self {
            Answer::Cell(cell) => Some(cell),
            Answer::Nothing | Answer::Number(_) | Answer::Invalid(_) => None,
        }
    }

    /// Returns what the answer means in the digits battle, where anything but a number is invalid.
    pub fn number(self) -> Result<Secret, SecretError> {
        match self {
            Answer::Number(number) => Ok(number),
            Answer::Invalid(error) => Err(error),
            Answer::Nothing | Answer::Cell(_) => Err(SecretError::NotThreeDigits),
        }
    }
}

impl From<Choice> for Answer {
    fn from(choice: Choice) -> Answer {
        match choice {
            Some(cell) => Answer::Cell(cell),
            None => Answer::Nothing,
        }
    }
}
