//! The length of a game, and a place in it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// How many innings a game lasts: 1 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Innings(u8);

impl Innings {
    /// The six innings of the scoreboard game.
    pub const STANDARD: Innings = Innings(6);
    /// The nine innings of the zone battle.
    pub const FULL: Innings = Innings(9);
    /// The most innings that a game can have.
    pub const LIMIT: u8 = 99;

    /// Returns a length of `count` innings, or `None` unless it is from 1 to [`Innings::LIMIT`].
    pub fn new(count: u8) -> Option<Innings> {
        if (1..=Innings::LIMIT).contains(&count) {
            Some(Innings(count))
        } else {
            None
        }
    }

    /// Returns the number of innings.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Innings {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Innings, Self::Error> {
        Innings::new(count).ok_or("innings outside 1 to 99")
    }
}

impl fmt::Display for Innings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The top or the bottom of an inning. Earlier halves compare as less.
///
/// This says only which half it is. What is happening in it is a [`HalfInning`](super::HalfInning).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Half {
    /// The number of the inning, from 1.
    pub inning: u8,
    /// The side at bat: away in the top, and home in the bottom.
    pub batting: Side,
}

impl Half {
    /// The top of the first inning.
    pub const FIRST: Half = Half {
        inning: 1,
        batting: Side::Away,
    };

    /// Returns the bottom of `inning`.
    pub fn bottom(inning: u8) -> Half {
        Half {
            inning,
            batting: Side::Home,
        }
    }

    /// Returns the half that follows this one.
    pub(crate) fn next(self) -> Half {
        match self.batting {
            Side::Away => Half::bottom(self.inning),
            Side::Home => Half {
                inning: self.inning + 1,
                batting: Side::Away,
            },
        }
    }
}
