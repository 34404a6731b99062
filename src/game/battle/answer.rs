//! What a player gives for one turn.

use serde::{Deserialize, Serialize};

use super::digits::{Secret, SecretError};
use super::zone::Choice;

/// What a player returns. In a zone game anything but a cell is no cell; in digits, a foul.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    #[default]
    Nothing,
    Cell(super::zone::ZoneCell),
    Number(Secret),
    #[serde(rename = "foul")]
    Invalid(SecretError),
}

impl Answer {
    pub fn choice(self) -> Choice {
        if let Answer::Cell(spot) = self {
            Some(spot)
        } else {
            None
        }
    }

    pub fn number(self) -> Result<Secret, SecretError> {
        match self {
            Answer::Number(number) => Ok(number),
            Answer::Invalid(foul) => Err(foul),
            Answer::Nothing | Answer::Cell(_) => Err(SecretError::NotThreeDigits),
        }
    }
}

impl From<Choice> for Answer {
    fn from(choice: Choice) -> Answer {
        choice.map_or(Answer::Nothing, Answer::Cell)
    }
}
