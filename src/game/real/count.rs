//! Pitches, and the balls and strikes that they add up to.

use serde::{Deserialize, Serialize};

/// What the umpire or the batter made of a pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(
    clippy::enum_variant_names,
    reason = "hit by pitch is the name in baseball"
)]
pub enum Pitch {
    Ball,
    CalledStrike,
    SwingingStrike,
    /// A strike of a kind that nobody wrote down.
    Strike,
    Foul,
    /// A foul that is caught straight off the bat. It can be the third strike.
    FoulTip,
    /// A bunt that goes foul. It can be the third strike.
    FoulBunt,
    HitByPitch,
    InPlay,
    /// A ball that is awarded without a pitch, as by the pitch clock.
    AutomaticBall,
    /// A strike that is awarded without a pitch.
    AutomaticStrike,
}

impl Pitch {
    /// Returns whether it adds to the pitcher's pitch count.
    pub fn is_thrown(self) -> bool {
        !matches!(self, Pitch::AutomaticBall | Pitch::AutomaticStrike)
    }
}

/// The four ways in which a pitch can end a batter's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Strikeout,
    Walk,
    HitByPitch,
    InPlay,
}

/// The balls and strikes on the batter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    balls: u8,
    strikes: u8,
}

impl Count {
    const BALLS: u8 = 4;
    const STRIKES: u8 = 3;
    /// How many counts a batter can face a pitch with.
    pub const STATES: usize = (Count::BALLS * Count::STRIKES) as usize;

    /// Returns every count that a batter can face a pitch with, in the order of [`Count::index`].
    pub fn all() -> [Count; Count::STATES] {
        std::array::from_fn(|index| Count {
            balls: index as u8 / Count::STRIKES,
            strikes: index as u8 % Count::STRIKES,
        })
    }

    /// Returns the count of so many `balls` and `strikes`, if a batter can face a pitch with it.
    pub fn new(balls: u8, strikes: u8) -> Option<Count> {
        (balls < Count::BALLS && strikes < Count::STRIKES).then_some(Count { balls, strikes })
    }

    /// Returns the balls: 0 to 3, or 4 after a walk.
    pub fn balls(self) -> u8 {
        self.balls
    }

    /// Returns the strikes: 0 to 2, or 3 after a strikeout.
    pub fn strikes(self) -> u8 {
        self.strikes
    }

    /// Returns a number from 0 to 11. A pitch that changes the count always leads to a higher one.
    pub fn index(self) -> usize {
        usize::from(self.balls * Count::STRIKES + self.strikes)
    }

    /// Returns the count with `pitch` added to it, and how that ends the turn, if it does.
    pub fn after(mut self, pitch: Pitch) -> (Count, Option<Ending>) {
        match pitch {
            Pitch::HitByPitch => return (self, Some(Ending::HitByPitch)),
            Pitch::InPlay => return (self, Some(Ending::InPlay)),
            Pitch::Ball | Pitch::AutomaticBall => self.balls += 1,
            Pitch::Foul if self.strikes + 1 == Count::STRIKES => {}
            Pitch::Foul
            | Pitch::FoulTip
            | Pitch::FoulBunt
            | Pitch::CalledStrike
            | Pitch::SwingingStrike
            | Pitch::Strike
            | Pitch::AutomaticStrike => self.strikes += 1,
        }
        if self.balls == Count::BALLS {
            (self, Some(Ending::Walk))
        } else if self.strikes == Count::STRIKES {
            (self, Some(Ending::Strikeout))
        } else {
            (self, None)
        }
    }
}
