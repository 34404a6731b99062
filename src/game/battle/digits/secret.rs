//! A number of three different digits, and how a guess at it is marked.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// How many secrets there are: ten first digits, then nine second ones, then eight third ones.
const SECRETS: usize = 10 * 9 * 8;

/// Three different digits. A guess has the same form. In JSON it is a string, such as `"012"`.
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

/// How near a guess came to a secret.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Marks {
    /// The digits of the guess that the secret has in the same place.
    pub strikes: u8,
    /// The digits of the guess that the secret has in another place.
    pub balls: u8,
}

impl Marks {
    /// The marks of a guess that is the secret.
    pub const FOUND: Marks = Marks {
        strikes: 3,
        balls: 0,
    };

    /// Returns a different index for each marks, of which that of [`Marks::FOUND`] is the largest.
    /// Some indices stand for marks that cannot happen.
    pub const fn index(self) -> usize {
        // A guess earns from no balls to three.
        const BALL_COUNTS: u8 = 4;
        (self.strikes * BALL_COUNTS + self.balls) as usize
    }
}

impl Secret {
    /// Every secret, smallest first.
    pub const ALL: [Secret; SECRETS] = all_secrets();

    /// Returns the secret with these digits, if each is from 0 to 9 and none is repeated.
    pub const fn new(digits: [u8; 3]) -> Result<Secret, SecretError> {
        let [a, b, c] = digits;
        if a > 9 || b > 9 || c > 9 {
            return Err(SecretError::NotThreeDigits);
        }
        if a == b || b == c || a == c {
            return Err(SecretError::RepeatedDigit);
        }
        Ok(Secret(digits))
    }

    /// Returns the digits, from left to right.
    pub fn digits(self) -> [u8; 3] {
        self.0
    }

    /// Returns its place in [`Secret::ALL`].
    pub fn place(self) -> usize {
        Secret::ALL.partition_point(|&other| other < self)
    }

    /// Returns the marks that `guess` earns. They are the same with secret and guess swapped.
    #[inline]
    pub fn mark(self, guess: Secret) -> Marks {
        let [a, b, c] = self.digits();
        let [x, y, z] = guess.digits();
        // The matches are added up without a branch, because a solver marks millions of guesses.
        let count = |matches: &[bool]| matches.iter().map(|&is_match| u8::from(is_match)).sum();
        Marks {
            strikes: count(&[a == x, b == y, c == z]),
            balls: count(&[a == y, a == z, b == x, b == z, c == x, c == y]),
        }
    }
}

/// Returns the numbers from 000 to 999 that are secrets. A `const fn` cannot use `for`.
const fn all_secrets() -> [Secret; SECRETS] {
    let mut secrets = [Secret([0; 3]); SECRETS];
    let mut found = 0;
    let mut number: u16 = 0;
    while number < 1000 {
        let hundreds = (number / 100) as u8;
        let tens = (number / 10 % 10) as u8;
        let units = (number % 10) as u8;
        if let Ok(secret) = Secret::new([hundreds, tens, units]) {
            secrets[found] = secret;
            found += 1;
        }
        number += 1;
    }
    secrets
}

impl FromStr for Secret {
    type Err = SecretError;

    fn from_str(text: &str) -> Result<Secret, SecretError> {
        match *text.as_bytes() {
            [a @ b'0'..=b'9', b @ b'0'..=b'9', c @ b'0'..=b'9'] => {
                Secret::new([a - b'0', b - b'0', c - b'0'])
            }
            _ => Err(SecretError::NotThreeDigits),
        }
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
        let [a, b, c] = self.digits();
        write!(formatter, "{a}{b}{c}")
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        secret.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guess_splits_the_720_as_counting_says() {
        let guess: Secret = "012".parse().unwrap();
        let count = |strikes, balls| {
            let marks = Secret::ALL.iter().map(|secret| secret.mark(guess));
            marks
                .filter(|&marks| marks == Marks { strikes, balls })
                .count()
        };
        assert_eq!([0, 1, 2, 3].map(|balls| count(0, balls)), [210, 252, 63, 2]);
        assert_eq!([0, 1, 2].map(|balls| count(1, balls)), [126, 42, 3]);
        assert_eq!(count(2, 0), 21);
        assert_eq!(count(3, 0), 1);
    }

    #[test]
    fn only_three_different_digits_parse() {
        assert_eq!("112".parse::<Secret>(), Err(SecretError::RepeatedDigit));
        for text in ["12", "1234", "1a2", "가", "-12"] {
            assert_eq!(text.parse::<Secret>(), Err(SecretError::NotThreeDigits));
        }
    }
}
