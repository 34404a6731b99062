//! What a pitch can be, and how often.

use serde::Serialize;

use crate::game::{Average, Dice};

/// The rolls on which the batter is put out: a tenth of them, whatever the average.
const OUT_ROLLS: u32 = Pitch::ROLLS / 10;
/// The rolls that one thousandth of an average is worth.
const ROLLS_A_THOUSANDTH: u32 = Pitch::ROLLS / 1000;

/// What happens to one pitch, before the count is considered.
///
/// A hit has the chance of the batter's average, and an out has one chance in ten. Strikes and
/// balls share the rest equally.
///
/// ```
/// use dugout::game::{Average, Pitch};
///
/// let average = Average::new(300)?;
/// assert_eq!(Pitch::ALL.map(|pitch| pitch.rolls(average)), [600, 600, 600, 200]);
/// # Ok::<(), dugout::game::AverageError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Pitch {
    /// The batter reaches first base.
    Hit,
    /// The batter has one more strike.
    Strike,
    /// The batter has one more ball.
    Ball,
    /// The batter is put out.
    Out,
}

impl Pitch {
    /// Every pitch, from the one that takes the lowest rolls to the one that takes the highest.
    pub const ALL: [Pitch; 4] = [Pitch::Hit, Pitch::Strike, Pitch::Ball, Pitch::Out];

    /// The sides of the die. With this many, every chance is a whole number of them.
    pub const ROLLS: u32 = 2000;

    /// Returns how many of the [`Pitch::ROLLS`] give this pitch to a batter with this average.
    #[inline]
    pub fn rolls(self, average: Average) -> u32 {
        let hit_rolls = ROLLS_A_THOUSANDTH * average.thousandths();
        match self {
            Pitch::Hit => hit_rolls,
            Pitch::Strike | Pitch::Ball => (Pitch::ROLLS - OUT_ROLLS - hit_rolls) / 2,
            Pitch::Out => OUT_ROLLS,
        }
    }

    /// Throws one pitch to a batter with this average, using one roll of the dice.
    #[inline]
    pub fn throw(average: Average, dice: &mut Dice) -> Pitch {
        Pitch::from_roll(average, dice.roll(Pitch::ROLLS))
    }

    fn from_roll(average: Average, roll: u32) -> Pitch {
        Pitch::ALL[Pitch::index_of_roll(Pitch::bounds(average), roll)]
    }

    /// Returns the lowest rolls that give a strike, a ball and an out. Any lower roll is a hit.
    pub(crate) fn bounds(average: Average) -> [u32; 3] {
        let first_strike = Pitch::Hit.rolls(average);
        let first_ball = first_strike + Pitch::Strike.rolls(average);
        let first_out = first_ball + Pitch::Ball.rolls(average);
        [first_strike, first_ball, first_out]
    }

    /// Returns the index in [`Pitch::ALL`] of the pitch that `roll` gives with these
    /// [bounds](Pitch::bounds).
    #[inline]
    pub(crate) fn index_of_roll(bounds: [u32; 3], roll: u32) -> usize {
        // This counts the bounds that the roll has reached. It runs for every simulated pitch, and
        // a branch on a random roll would be mispredicted most of the time.
        let [strike, ball, out] = bounds;
        usize::from(roll >= strike) + usize::from(roll >= ball) + usize::from(roll >= out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_2000_rolls_give_the_rule_for_every_average() {
        for thousandths in 101..=499 {
            let average = Average::new(thousandths).unwrap();
            let mut counts = [0; 4];
            for roll in 0..2000 {
                counts[Pitch::from_roll(average, roll) as usize] += 1;
            }
            let rule = [2 * thousandths, 900 - thousandths, 900 - thousandths, 200];
            assert_eq!(counts, rule);
        }
    }
}
