//! The secrets that a digits opponent has used, in case it uses them again.

use crate::game::battle::digits::{Clue, Secret};

/// Old secrets are worth trying while about one secret in this many is a repeat.
const ROUNDS_PER_REPEAT: u32 = 6;

/// Each secret that the opponent has used, with the one that was used latest at the end.
#[derive(Default)]
pub struct PastSecrets(Vec<PastSecret>);

/// A secret, and the number of rounds in which it was used.
struct PastSecret {
    secret: Secret,
    uses: u32,
}

impl PastSecrets {
    /// Adds the secret of the round that has just ended.
    pub fn remember(&mut self, secret: Secret) {
        let earlier_uses = match self.0.iter().position(|past| past.secret == secret) {
            Some(index) => self.0.remove(index).uses,
            None => 0,
        };
        self.0.push(PastSecret {
            secret,
            uses: earlier_uses + 1,
        });
    }

    /// Returns the most used secret that fits `clues`. Of equals it is the latest.
    pub fn favourite(&self, clues: &[Clue]) -> Option<Secret> {
        self.0
            .iter()
            .filter(|past| clues.iter().all(|clue| clue.allows(past.secret)))
            .max_by_key(|past| past.uses)
            .map(|past| past.secret)
    }

    /// Returns whether the opponent repeats itself often enough for an old secret to be worth a
    /// guess. One repeat is granted in advance, so early in a game this is always true.
    pub fn expects_a_repeat(&self) -> bool {
        let rounds: u32 = self.0.iter().map(|past| past.uses).sum();
        let repeats = rounds - self.0.len() as u32;
        ROUNDS_PER_REPEAT * (repeats + 1) > rounds
    }
}
