//! One turn of a battle, as it is recorded and as it is sent online.

use serde::{Deserialize, Serialize};

use super::digits::{Clue, Secret, SecretError};
use super::zone::Choice;
use crate::game::{Pair, Seat};

/// What both players did in one turn, with all that the referee added. Every pair is by [`Seat`].
///
/// The names of the variants and fields are those of stored records and of the online protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    /// A pitch of the zone battle.
    Pitch {
        /// Where the pitcher aimed, and where the batter swung.
        choices: Pair<Choice>,
        /// Whether the pitch left the zone although it was aimed at a cell.
        drifted: bool,
    },
    /// The choice of secrets that opens a digits round. A secret that is hidden is `None`.
    Secrets(Pair<Option<Secret>>),
    /// A guess by each player of the digits battle.
    Guesses {
        /// Each player's own guess, with its marks.
        clues: Pair<Clue>,
        /// Both secrets, which only the turn that ends the round shows.
        secrets: Option<Pair<Secret>>,
    },
    /// A turn of the digits battle in which a secret or a guess was not a valid number.
    #[serde(rename = "foul")]
    Invalid {
        /// What was wrong with each player's number, if anything.
        fouls: Pair<Option<SecretError>>,
        /// The secrets that had been chosen, which are shown because the round is over.
        secrets: Pair<Option<Secret>>,
    },
}

impl Turn {
    /// Returns the turn without what the player at `seat` may not know yet.
    pub fn seen_by(mut self, seat: Seat) -> Turn {
        if let Turn::Secrets(secrets) = &mut self {
            secrets[!seat] = None;
        }
        self
    }
}

/// Why the rules refuse a [`Turn`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalTurn {
    /// The last round is over.
    #[error("a turn after the last round")]
    AfterTheEnd,
    /// It belongs to the other battle, or to another part of the round.
    #[error("a turn of the wrong kind")]
    OutOfPlace,
    /// It contradicts the rules, or what earlier turns showed.
    #[error("an impossible turn")]
    Impossible,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_turn_keeps_its_stored_form() {
        let clue = r#"{"guess":"012","strikes":1,"balls":2}"#;
        for stored in [
            r#"{"pitch":{"choices":[8,null],"drifted":true}}"#,
            r#"{"secrets":["012",null]}"#,
            &format!(r#"{{"guesses":{{"clues":[{clue},{clue}],"secrets":null}}}}"#),
            r#"{"foul":{"fouls":["repeated_digit","not_three_digits"],"secrets":[null,null]}}"#,
        ] {
            let turn: Turn = serde_json::from_str(stored).unwrap();
            assert_eq!(serde_json::to_string(&turn).unwrap(), stored);
        }
    }

    #[test]
    fn a_player_sees_only_their_own_secret() {
        let [first, second] = ["012", "345"].map(|text| text.parse().ok());
        let turn = Turn::Secrets(Pair::new(first, second));
        assert_eq!(
            turn.seen_by(Seat::Second),
            Turn::Secrets(Pair::new(None, second))
        );
    }
}
