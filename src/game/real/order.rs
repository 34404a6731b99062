//! What a person who manages a team can ask for.

use serde::{Deserialize, Serialize};

use super::Base;
use crate::game::roster::PlayerId;
use crate::game::{Half, Side};

/// The teams that people manage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Managers {
    Away,
    Home,
    Both,
}

impl From<Side> for Managers {
    fn from(side: Side) -> Managers {
        match side {
            Side::Away => Managers::Away,
            Side::Home => Managers::Home,
        }
    }
}

impl Managers {
    pub const ALL: [Managers; 3] = [Managers::Away, Managers::Home, Managers::Both];

    /// Returns one side or both, and away first.
    pub fn sides(self) -> &'static [Side] {
        match self {
            Managers::Away => &[Side::Away],
            Managers::Home => &[Side::Home],
            Managers::Both => &Side::BOTH,
        }
    }

    pub fn has(self, side: Side) -> bool {
        self.sides().contains(&side)
    }
}

/// One decision during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// A runner tries for this base before the next pitch.
    Steal(Base),
    /// The batter bunts until his turn ends.
    Bunt,
    /// The batter stops bunting.
    SwingAway,
    PinchHitter(PlayerId),
    /// This player takes the place of the runner on this base.
    PinchRunner(Base, PlayerId),
    IntentionalWalk,
    NewPitcher(PlayerId),
    /// The pitcher who is due out begins another inning.
    LeaveHimIn,
}

impl Order {
    /// Returns whose order it is in `half`.
    pub fn side(self, half: Half) -> Side {
        match self {
            Order::IntentionalWalk | Order::NewPitcher(_) | Order::LeaveHimIn => !half.batting,
            _ => half.batting,
        }
    }

    /// Returns the player whom it sends in, if it sends one.
    pub fn substitute(self) -> Option<PlayerId> {
        match self {
            Order::PinchHitter(player)
            | Order::PinchRunner(_, player)
            | Order::NewPitcher(player) => Some(player),
            _ => None,
        }
    }

    /// Returns whether it decides the next play, as against who is in the game.
    pub fn calls_a_play(self) -> bool {
        matches!(self, Order::Steal(_) | Order::Bunt | Order::IntentionalWalk)
    }
}

/// An order, and when it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GivenOrder {
    /// How many steps of the game came before it.
    pub step: usize,
    pub order: Order,
}
