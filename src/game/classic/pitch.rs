//! What a pitch can be, and how often.

use serde::Serialize;

use crate::game::{Average, Dice};

/// The result of one pitch, before the count is considered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pitch {
    /// The batter reaches first base.
    Hit,
    /// One strike more.
    Strike,
    /// One ball more.
    Ball,
    /// The batter is put out.
    Out,
}

impl Pitch {
    /// Every result.
    pub const ALL: [Pitch; 4] = [Pitch::Hit, Pitch::Strike, Pitch::Ball, Pitch::Out];

    /// The sides of the die. With this many, every chance is a whole number of them.
    pub const ROLLS: u32 = 2000;

    /// On how many of the [`Pitch::ROLLS`] a batter with this average gets this result.
    #[inline]
    pub fn rolls(self, average: Average) -> u32 {
        match self {
            Pitch::Hit => 2 * average.thousandths(),
            Pitch::Strike | Pitch::Ball => 900 - average.thousandths(),
            Pitch::Out => 200,
        }
    }

    /// Throws one pitch to a batter with this average.
    #[inline]
    pub fn throw(average: Average, dice: &mut Dice) -> Pitch {
        Pitch::from_roll(average, dice.roll(Pitch::ROLLS))
    }

    fn from_roll(average: Average, roll: u32) -> Pitch {
        Pitch::ALL[Pitch::index_of_roll(Pitch::bounds(average), roll)]
    }

    /// The first roll of each result but the first, in the order of [`Pitch::ALL`].
    pub(crate) fn bounds(average: Average) -> [u32; 3] {
        let [hits, strikes, balls, _] = Pitch::ALL.map(|pitch| pitch.rolls(average));
        [hits, hits + strikes, hits + strikes + balls]
    }

    /// By counting, since a branch here would be mispredicted most of the time.
    #[inline]
    pub(crate) fn index_of_roll([strike, ball, out]: [u32; 3], roll: u32) -> usize {
        usize::from(roll >= strike) + usize::from(roll >= ball) + usize::from(roll >= out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_2000_rolls_give_the_rule_for_every_average() {
        for h in 101..=499 {
            let average = Average::new(h).unwrap();
            let count = |pitch| {
                (0..2000)
                    .filter(|&roll| Pitch::from_roll(average, roll) == pitch)
                    .count() as u32
            };
            assert_eq!(Pitch::ALL.map(count), [2 * h, 900 - h, 900 - h, 200]);
        }
    }
}
