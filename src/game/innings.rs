//! The length of a game, and a place in it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

/// How many innings a game lasts: 1 to 99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Innings(u8);

impl Innings {
    /// The scoreboard game's six.
    pub const STANDARD: Innings = Innings(6);
    /// The zone battle's nine.
    pub const FULL: Innings = Innings(9);
    /// The longest game.
    pub const LIMIT: u8 = 99;

    /// `None` outside 1 to [`Innings::LIMIT`].
    pub fn new(count: u8) -> Option<Innings> {
        (1..=Innings::LIMIT)
            .contains(&count)
            .then_some(Innings(count))
    }

    /// The number.
    pub fn get(self) -> u8 {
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Half {
    /// From 1.
    pub inning: u8,
    /// Away in the top, home in the bottom.
    pub batting: Side,
}

impl Half {
    /// The top of the first.
    pub const FIRST: Half = Half {
        inning: 1,
        batting: Side::Away,
    };

    /// The bottom of `inning`.
    pub fn bottom(inning: u8) -> Half {
        Half {
            inning,
            batting: Side::Home,
        }
    }

    pub(crate) fn next(self) -> Half {
        Half {
            inning: self.inning + u8::from(self.batting == Side::Home),
            batting: !self.batting,
        }
    }
}
