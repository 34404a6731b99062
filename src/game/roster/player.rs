//! The players on a roster.

use super::{BattingStats, PitchingStats, Position, RosterPosition, ShirtNumber};
use crate::game::{Average, Batter, Name};

/// A player in the batting order or on the bench.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hitter {
    pub name: Name,
    /// What the classic rules use. The real rules use it only if `stats` has no hits and at-bats.
    pub average: Average,
    pub position: Option<RosterPosition>,
    pub number: Option<ShirtNumber>,
    pub stats: BattingStats,
}

impl From<Batter> for Hitter {
    fn from(batter: Batter) -> Hitter {
        Hitter {
            name: batter.name,
            average: batter.average,
            position: None,
            number: None,
            stats: BattingStats::default(),
        }
    }
}

impl Hitter {
    /// Returns the player as the classic rules know him.
    pub fn to_batter(&self) -> Batter {
        Batter {
            name: self.name.clone(),
            average: self.average,
        }
    }
}

/// A member of the pitching staff.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pitcher {
    pub name: Name,
    pub number: Option<ShirtNumber>,
    pub stats: PitchingStats,
}

impl Pitcher {
    /// Returns a pitcher of whom nothing else is known. He pitches like his league's average.
    pub fn named(name: Name) -> Pitcher {
        Pitcher {
            name,
            number: None,
            stats: PitchingStats::default(),
        }
    }
}

/// Anyone on a roster. Someone who both bats and pitches is there twice, once as each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player<'a> {
    Hitter(&'a Hitter),
    Pitcher(&'a Pitcher),
}

impl<'a> Player<'a> {
    pub fn name(self) -> &'a Name {
        match self {
            Player::Hitter(hitter) => &hitter.name,
            Player::Pitcher(pitcher) => &pitcher.name,
        }
    }

    /// Returns where the roster lists him.
    pub fn position(self) -> Option<RosterPosition> {
        match self {
            Player::Hitter(hitter) => hitter.position,
            Player::Pitcher(_) => Some(RosterPosition::At(Position::Pitcher)),
        }
    }
}
