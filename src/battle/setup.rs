//! The settings of one game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::Seed;
use crate::game::battle::{BattleKind, BattleState, Rounds};

/// Everything about a game but its players.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub kind: BattleKind,
    pub rounds: Rounds,
    pub seed: Seed,
    pub time_limit: TimeLimit,
    /// Whether scripts' logs and warnings are sent. They are not when nobody will read them.
    pub keeps_log: bool,
}

impl Setup {
    /// Returns a setup that has the usual time limit, and keeps the log.
    pub fn new(kind: BattleKind, rounds: Rounds, seed: Seed) -> Setup {
        Setup {
            kind,
            rounds,
            seed,
            time_limit: TimeLimit::default(),
            keeps_log: true,
        }
    }

    /// Returns the state of the game before its first turn.
    pub fn state(&self) -> BattleState {
        BattleState::new(self.kind, self.rounds)
    }

    /// Returns the same setup for a game whose log nobody will read.
    pub(super) fn without_log(self) -> Setup {
        Setup {
            keeps_log: false,
            ..self
        }
    }
}

/// The processor time that one hook may use. In JSON it is a number of seconds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct TimeLimit(pub Duration);

impl Default for TimeLimit {
    fn default() -> TimeLimit {
        TimeLimit(Duration::from_secs(5))
    }
}

impl TryFrom<f64> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<TimeLimit, Self::Error> {
        if (0.001..=3600.0).contains(&seconds) {
            Ok(TimeLimit(Duration::from_secs_f64(seconds)))
        } else {
            Err("seconds outside 0.001 to 3600")
        }
    }
}

impl From<TimeLimit> for f64 {
    fn from(TimeLimit(duration): TimeLimit) -> f64 {
        duration.as_secs_f64()
    }
}
