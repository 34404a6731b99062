//! One round of the digits battle: number baseball.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{Pair, Seat};

/// Three different digits. A guess has the same form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret([u8; 3]);

/// Why something is not a [`Secret`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum SecretError {
    #[error("not three digits")]
    NotThreeDigits,
    #[error("a repeated digit")]
    RepeatedDigit,
}

impl Secret {
    /// All 720, smallest first.
    pub const ALL: [Secret; 720] = {
        let (mut all, mut count, mut number) = ([Secret([0; 3]); 720], 0, 0_u16);
        while number < 1000 {
            if let Ok(secret) = Secret::new([
                (number / 100) as u8,
                (number / 10 % 10) as u8,
                (number % 10) as u8,
            ]) {
                all[count] = secret;
                count += 1;
            }
            number += 1;
        }
        all
    };

    pub const fn new(digits: [u8; 3]) -> Result<Secret, SecretError> {
        match digits {
            [a, b, c] if a > 9 || b > 9 || c > 9 => Err(SecretError::NotThreeDigits),
            [a, b, c] if a == b || b == c || a == c => Err(SecretError::RepeatedDigit),
            _ => Ok(Secret(digits)),
        }
    }

    pub fn digits(self) -> [u8; 3] {
        self.0
    }

    /// The answer to `guess`. It is the same either way round.
    #[inline]
    pub fn mark(self, guess: Secret) -> Marks {
        let ([a, b, c], [x, y, z]) = (self.0, guess.0);
        let count = |matches: &[bool]| matches.iter().map(|&matches| u8::from(matches)).sum();
        Marks {
            strikes: count(&[a == x, b == y, c == z]),
            balls: count(&[a == y, a == z, b == x, b == z, c == x, c == y]),
        }
    }
}

impl FromStr for Secret {
    type Err = SecretError;

    fn from_str(text: &str) -> Result<Secret, SecretError> {
        let bytes: [u8; 3] = text
            .as_bytes()
            .try_into()
            .map_err(|_| SecretError::NotThreeDigits)?;
        Secret::new(bytes.map(|byte| byte.wrapping_sub(b'0')))
    }
}

impl TryFrom<String> for Secret {
    type Error = SecretError;

    fn try_from(text: String) -> Result<Secret, SecretError> {
        text.parse()
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|digit| write!(formatter, "{digit}"))
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        secret.to_string()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Marks {
    pub strikes: u8,
    pub balls: u8,
}

impl Marks {
    pub const FOUND: Marks = Marks {
        strikes: 3,
        balls: 0,
    };
}

/// A guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub guess: Secret,
    #[serde(flatten)]
    pub marks: Marks,
}

impl Clue {
    pub fn allows(self, secret: Secret) -> bool {
        secret.mark(self.guess) == self.marks
    }
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitsEnding {
    FoundFirst,
    /// Both found it on one turn, so the secrets were compared.
    FoundTogether,
    /// Neither found it, so the secrets were compared.
    OutOfTurns,
    Invalid(Pair<Option<SecretError>>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DigitsRound {
    /// Whether both have chosen a secret.
    pub has_begun: bool,
    /// An online guest does not know the host's until the round is over.
    pub secrets: Pair<Option<Secret>>,
    pub turns: u8,
}

impl DigitsRound {
    pub const TURNS: u8 = 30;

    /// How the round would end with these clues as its next turn.
    pub fn finish(&self, clues: Pair<Clue>) -> Option<DigitsEnding> {
        match clues.0.map(|clue| clue.marks == Marks::FOUND) {
            [true, true] => Some(DigitsEnding::FoundTogether),
            [false, false] => {
                (self.turns + 1 >= DigitsRound::TURNS).then_some(DigitsEnding::OutOfTurns)
            }
            _ => Some(DigitsEnding::FoundFirst),
        }
    }

    pub fn winner(&self, finish: DigitsEnding, clues: Option<Pair<Clue>>) -> Option<Seat> {
        match finish {
            DigitsEnding::FoundFirst => Seat::ahead(clues?.map(|clue| clue.marks == Marks::FOUND)),
            DigitsEnding::FoundTogether | DigitsEnding::OutOfTurns => Seat::ahead(self.secrets),
            DigitsEnding::Invalid(fouls) => Seat::ahead(fouls.map(|foul| foul.is_none())),
        }
    }

    /// Takes in the secrets that a turn shows. `None` if they contradict what is known.
    pub fn learn(&mut self, shown: Pair<Option<Secret>>) -> Option<()> {
        for seat in Seat::BOTH {
            if let Some(secret) = shown[seat] {
                (*self.secrets[seat].get_or_insert(secret) == secret).then_some(())?;
            }
        }
        Some(())
    }

    /// Whether each clue is possible, and true of the secret where that is known.
    pub fn agrees_with(&self, clues: Pair<Clue>) -> bool {
        Seat::BOTH
            .into_iter()
            .all(|seat| match self.secrets[!seat] {
                Some(secret) => clues[seat].allows(secret),
                None => Secret::ALL
                    .into_iter()
                    .any(|secret| clues[seat].allows(secret)),
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_splits_the_720_as_counting_says() {
        let guess: Secret = "012".parse().unwrap();
        let count = |strikes, balls| {
            Secret::ALL
                .iter()
                .filter(|secret| secret.mark(guess) == Marks { strikes, balls })
                .count()
        };
        assert_eq!([0, 1, 2, 3].map(|balls| count(0, balls)), [210, 252, 63, 2]);
        assert_eq!(
            [
                count(1, 0),
                count(1, 1),
                count(1, 2),
                count(2, 0),
                count(3, 0)
            ],
            [126, 42, 3, 21, 1]
        );
    }

    #[test]
    fn only_three_different_digits_parse() {
        assert_eq!("112".parse::<Secret>(), Err(SecretError::RepeatedDigit));
        for text in ["12", "1234", "1a2", "가", "-12"] {
            assert_eq!(text.parse::<Secret>(), Err(SecretError::NotThreeDigits));
        }
    }
}
