//! One game's place in a season.

use serde::{Deserialize, Serialize};

use super::{Day, TeamId};
use crate::game::Pair;

/// A game's place in its season's list, from 0. The playoffs follow the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Each side has had so many games before this one.
    Regular { earlier_games: Pair<u32> },
    /// Each of these counts from 0.
    Playoff {
        round: usize,
        series: usize,
        game: usize,
    },
}

/// A game that has been played, or that can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScheduledGame {
    pub id: GameId,
    pub day: Day,
    /// By [`Side`](crate::game::Side).
    pub teams: Pair<TeamId>,
    pub stage: Stage,
    /// `None` until it has been played.
    pub runs: Option<Pair<u32>>,
}

impl ScheduledGame {
    pub fn is_regular(&self) -> bool {
        matches!(self.stage, Stage::Regular { .. })
    }
}
