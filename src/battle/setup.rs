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
    pub reporting: Reporting,
}

/// How much is told of what the scripts do. It never changes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reporting {
    /// Only their names and their faults, for when nobody will read more.
    Faults,
    /// Also their logs, warnings and times.
    Log,
    /// Also each field that they read and are not given, which takes longer.
    Check,
}

impl Setup {
    /// Returns a setup that has the usual time limit, and keeps the log.
    pub fn new(kind: BattleKind, rounds: Rounds, seed: Seed) -> Setup {
        Setup {
            kind,
            rounds,
            seed,
            time_limit: TimeLimit::default(),
            reporting: Reporting::Log,
        }
    }

    /// Returns the state of the game before its first turn.
    pub fn state(&self) -> BattleState {
        BattleState::new(self.kind, self.rounds)
    }

    /// Returns whether the scripts' logs, warnings and times are sent.
    pub(super) fn keeps_log(self) -> bool {
        self.reporting != Reporting::Faults
    }

    /// Returns the same setup for a game whose log nobody will read.
    pub(super) fn without_log(self) -> Setup {
        Setup {
            reporting: Reporting::Faults,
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
