//! The number that a game is played from.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

/// The seeds of a run of games start below this, so that they are short enough to type.
const SHORT_SEEDS: u64 = 1_000_000_000;

/// The number that decides every roll of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(pub(super) u64);

impl Seed {
    /// Returns the seed with this number. Any number is a seed.
    pub const fn new(number: u64) -> Seed {
        Seed(number)
    }

    /// Returns the seed of one game in a run of many.
    ///
    /// Game 0 keeps this seed. The others count up from a scrambled copy of it, so that they lie
    /// far from those of a neighbouring seed.
    pub fn of_game(self, index: u64) -> Seed {
        if index == 0 {
            return self;
        }
        let scrambled = SplitMix64::seed_from_u64(self.0).next_u64();
        Seed((scrambled % SHORT_SEEDS).wrapping_add(index))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Seed, ParseIntError> {
        text.parse().map(Seed)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_first_game_keeps_the_seed() {
        assert_eq!(Seed::new(1).of_game(0), Seed::new(1));
    }

    #[test]
    fn runs_from_neighbouring_seeds_share_no_game() {
        let run_from = |seed: u64| -> HashSet<Seed> {
            (0..1000)
                .map(|game| Seed::new(seed).of_game(game))
                .collect()
        };
        assert!(run_from(1).is_disjoint(&run_from(2)));
    }
}
