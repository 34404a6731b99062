//! What a player learns from one guess.

use serde::{Deserialize, Serialize};

use super::{Marks, Secret};

/// A guess and the marks that it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub guess: Secret,
    #[serde(flatten)]
    pub marks: Marks,
}

impl Clue {
    /// Returns whether `secret` could have given this clue.
    pub fn allows(self, secret: Secret) -> bool {
        secret.mark(self.guess) == self.marks
    }

    /// Returns whether the guess was the secret.
    pub(super) fn is_found(self) -> bool {
        self.marks == Marks::FOUND
    }

    /// Returns whether any secret could have given this clue. None gives two strikes and a ball.
    pub(super) fn is_possible(self) -> bool {
        Secret::ALL.iter().any(|&secret| self.allows(secret))
    }
}
