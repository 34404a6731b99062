//! What a pitch means for the batter.

use super::Pitch;

/// What a pitch meant for the batter, given the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A first or second strike.
    Strike,
    /// A first, second or third ball.
    Ball,
    /// A single.
    Hit,
    /// The fourth ball.
    Walk,
    /// A home run, which only the zone battle has.
    HomeRun,
    /// An out on a ball in play.
    Out,
    /// The third strike.
    Strikeout,
}

impl Outcome {
    /// Returns whether the batter got on base. The scoreboard counts all of these as hits.
    pub fn reaches_base(self) -> bool {
        matches!(self, Outcome::Hit | Outcome::Walk | Outcome::HomeRun)
    }

    /// Returns whether the batter is out.
    pub fn is_out(self) -> bool {
        matches!(self, Outcome::Out | Outcome::Strikeout)
    }

    /// Returns whether the next batter comes up.
    pub fn ends_at_bat(self) -> bool {
        self.reaches_base() || self.is_out()
    }

    /// Returns the pitch behind this outcome. A third strike is still a strike, and a fourth ball
    /// is still a ball.
    pub fn pitch(self) -> Pitch {
        match self {
            Outcome::Strike | Outcome::Strikeout => Pitch::Strike,
            Outcome::Ball | Outcome::Walk => Pitch::Ball,
            Outcome::Hit | Outcome::HomeRun => Pitch::Hit,
            Outcome::Out => Pitch::Out,
        }
    }
}
