//! All chance comes from here. The generator is xoshiro256++, so a seed means the same on every machine.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

/// The number that decides every roll of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seed(u64);

impl Seed {
    /// Any number is a seed.
    pub const fn new(number: u64) -> Seed {
        Seed(number)
    }

    /// The seed of one game in a run of many. Game 0 keeps this seed; the others stay short enough to
    /// type, and start far from those of a neighbouring seed.
    pub fn of_game(self, index: u64) -> Seed {
        match index {
            0 => self,
            _ => Seed((scramble(self.0) % 1_000_000_000).wrapping_add(index)),
        }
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

fn scramble(number: u64) -> u64 {
    SplitMix64::seed_from_u64(number).next_u64()
}

/// A stream of rolls.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// The referee's stream for `seed`.
    #[inline]
    pub fn new(seed: Seed) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A player's own stream for `seed`, which tells nothing of the referee's or the opponent's.
    pub(crate) fn of_player(seed: Seed, seat: super::Seat) -> Dice {
        let mut dice = Dice::new(seed);
        (0..=seat as u8).for_each(|_| dice.0.jump());
        dice
    }

    /// From 0 up to, but not including, 1.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices
            .get(self.roll(choices.len() as u32) as usize)
            .copied()
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len())
            .rev()
            .for_each(|last| items.swap(last, self.roll(last as u32 + 1) as usize));
    }

    /// A number from 0 to `sides - 1`. It is scaled here, not by `rand`, whose method may change
    /// between releases. The bias is below `sides` in 2^64.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(sides)) >> 64) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn the_generator_is_pinned() {
        let mut dice = Dice::new(Seed::new(7));
        assert_eq!(
            [(); 6].map(|()| dice.roll(2000)),
            [110, 344, 1435, 854, 1927, 931]
        );
    }

    #[test]
    fn runs_from_neighbouring_seeds_share_no_game() {
        let run = |seed| (0..1000).map(move |index| Seed::new(seed).of_game(index));
        assert_eq!(Seed::new(1).of_game(0), Seed::new(1));
        assert!(run(1).all(|seed| run(2).all(|other| other != seed)));
    }
}
