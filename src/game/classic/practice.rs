//! Batting practice: one half inning, no roster, and all four results equally likely.

use super::{HalfInning, Pitch, PitchResult};
use crate::game::{Dice, Seed};

/// A practice played to its third out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    seed: Seed,
    facts: Vec<PitchResult>,
}

impl Practice {
    /// The same seed always gives the same practice.
    pub fn play(seed: Seed) -> Practice {
        let (mut dice, mut half, mut facts) = (Dice::new(seed), HalfInning::default(), Vec::new());
        while !half.is_over() {
            facts.push(half.apply(Pitch::ALL[dice.roll(Pitch::ALL.len() as u32) as usize]));
        }
        Practice { seed, facts }
    }

    /// The seed that it was played with.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Every pitch, in order.
    pub fn facts(&self) -> &[PitchResult] {
        &self.facts
    }

    /// Hits, walks included, in the first `pitches`.
    pub fn hits(&self, pitches: usize) -> usize {
        self.facts
            .iter()
            .take(pitches)
            .filter(|fact| fact.outcome.reaches_base())
            .count()
    }
}
