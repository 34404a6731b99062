//! Batting practice: one half inning, with no roster and all four pitches equally likely.

use super::{HalfInning, Pitch, PitchResult};
use crate::game::{Dice, Seed};

/// A batting practice, played to its third out.
///
/// ```
/// use dugout::game::{Practice, Seed};
///
/// let practice = Practice::play(Seed::new(7));
/// let pitches = practice.facts().len();
/// assert!(practice.facts()[pitches - 1].after.is_over());
/// assert_eq!(practice.hits(pitches), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    seed: Seed,
    results: Vec<PitchResult>,
}

impl Practice {
    /// Plays a practice. The same seed always gives the same one.
    pub fn play(seed: Seed) -> Practice {
        let mut dice = Dice::new(seed);
        let mut state = HalfInning::default();
        let mut results = Vec::new();
        while !state.is_over() {
            let roll = dice.roll(Pitch::ALL.len() as u32);
            results.push(state.apply(Pitch::ALL[roll as usize]));
        }
        Practice { seed, results }
    }

    /// Returns the seed that the practice was played with.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns the result of every pitch, in order.
    pub fn facts(&self) -> &[PitchResult] {
        &self.results
    }

    /// Returns the hits, walks included, in the first `pitches`.
    pub fn hits(&self, pitches: usize) -> usize {
        let so_far = self.results.iter().take(pitches);
        so_far
            .filter(|result| result.outcome.reaches_base())
            .count()
    }
}
