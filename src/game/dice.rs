//! The source of all chance.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Seat, Seed};

/// A stream of rolls. The generator is xoshiro256++, so a seed means the same on every machine.
///
/// ```
/// use dugout::game::{Dice, Seed};
///
/// let mut dice = Dice::new(Seed::new(7));
/// assert_eq!(dice.roll(2000), 110);
/// assert_eq!(dice.roll(2000), 344);
/// ```
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Returns the referee's stream for `seed`.
    #[inline]
    pub fn new(seed: Seed) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// Returns a player's own stream, which tells nothing of the referee's or the opponent's.
    pub(crate) fn of_player(seed: Seed, seat: Seat) -> Dice {
        // A jump skips 2^128 rolls, so the three streams never overlap.
        let mut dice = Dice::new(seed);
        dice.0.jump();
        if seat == Seat::Second {
            dice.0.jump();
        }
        dice
    }

    /// Returns a stream for details that change no result, such as where a ball is hit.
    pub(crate) fn for_details(seed: Seed) -> Dice {
        let mut dice = Dice::new(seed);
        dice.0.long_jump();
        dice
    }

    /// Returns a number from 0 to `sides - 1`.
    ///
    /// The bias is below `sides` in 2^64.
    #[inline]
    pub fn roll(&mut self, sides: u32) -> u32 {
        // The 64 random bits are scaled here, because `rand` may change its method in any release.
        let scaled = u128::from(self.0.next_u64()) * u128::from(sides);
        (scaled >> u64::BITS) as u32
    }

    /// Returns 64 random bits, for a rule that rolls several dice at once.
    #[inline]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number from 0 up to, but not including, 1. It is for bots: no rule uses it.
    pub(crate) fn fraction(&mut self) -> f64 {
        // Only as many bits are kept as an `f64` holds exactly.
        const BITS: u32 = f64::MANTISSA_DIGITS;
        let numerator = self.0.next_u64() >> (u64::BITS - BITS);
        numerator as f64 / (1_u64 << BITS) as f64
    }

    /// Returns one of `choices`, each as likely as the others, or `None` if there are none.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let index = self.roll(choices.len() as u32);
        choices.get(index as usize).copied()
    }

    /// Puts `items` in a random order, by the Fisher-Yates method.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            let other = self.roll(last as u32 + 1);
            items.swap(last, other as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The figures come from a separate implementation of SplitMix64 and xoshiro256++.
    #[test]
    fn the_generator_is_pinned() {
        let mut dice = Dice::new(Seed::new(7));
        for roll in [110, 344, 1435, 854, 1927, 931] {
            assert_eq!(dice.roll(2000), roll);
        }
    }
}
