//! The strikes and balls of one turn at the plate.

use super::{Outcome, Pitch};

/// The strikes and balls on the batter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    strikes: u8,
    balls: u8,
}

impl Count {
    /// The strikes that make a strikeout.
    const STRIKES: u8 = 3;
    /// The balls that make a walk.
    const BALLS: u8 = 4;
    /// How many counts a batter can face a pitch with.
    pub(super) const STATES: usize = (Count::STRIKES * Count::BALLS) as usize;

    pub(super) fn new(strikes: u8, balls: u8) -> Count {
        Count { strikes, balls }
    }

    /// Returns the strikes: 0 to 2, or 3 in the result of a strikeout.
    pub fn strikes(self) -> u8 {
        self.strikes
    }

    /// Returns the balls: 0 to 3, or 4 in the result of a walk.
    pub fn balls(self) -> u8 {
        self.balls
    }

    /// Returns a number from 0 to 11 that is different for each count. A pitch that does not end
    /// the at-bat always leads to a higher one.
    pub(crate) fn index(self) -> usize {
        usize::from(self.strikes * Count::BALLS + self.balls)
    }

    /// Returns the count that has this [index](Count::index).
    pub(super) fn from_index(index: usize) -> Count {
        let index = index as u8;
        Count::new(index / Count::BALLS, index % Count::BALLS)
    }

    /// Returns the count with `pitch` added to it, and what that means for the batter.
    pub(crate) fn result_of(self, pitch: Pitch) -> (Count, Outcome) {
        let count = match pitch {
            Pitch::Strike => Count::new(self.strikes + 1, self.balls),
            Pitch::Ball => Count::new(self.strikes, self.balls + 1),
            Pitch::Hit | Pitch::Out => self,
        };
        let outcome = match pitch {
            Pitch::Strike if count.strikes == Count::STRIKES => Outcome::Strikeout,
            Pitch::Strike => Outcome::Strike,
            Pitch::Ball if count.balls == Count::BALLS => Outcome::Walk,
            Pitch::Ball => Outcome::Ball,
            Pitch::Hit => Outcome::Hit,
            Pitch::Out => Outcome::Out,
        };
        (count, outcome)
    }
}
