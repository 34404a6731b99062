//! The points in a game at which a script runs.

use serde::{Deserialize, Serialize};

/// A function of a script that the referee calls, or the running of the file itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hook {
    /// Running the file itself.
    Load,
    OnGameStart,
    OnRoundStart,
    OnTurnStart,
    OnTurnEnd,
    OnRoundEnd,
    OnGameEnd,
}

impl Hook {
    /// The hooks that a script may define, which are all but [`Hook::Load`].
    pub const FUNCTIONS: [Hook; 6] = [
        Hook::OnGameStart,
        Hook::OnRoundStart,
        Hook::OnTurnStart,
        Hook::OnTurnEnd,
        Hook::OnRoundEnd,
        Hook::OnGameEnd,
    ];

    /// Returns the hook's name as a script spells it.
    pub fn name(self) -> &'static str {
        match self {
            Hook::Load => "load",
            Hook::OnGameStart => "onGameStart",
            Hook::OnRoundStart => "onRoundStart",
            Hook::OnTurnStart => "onTurnStart",
            Hook::OnTurnEnd => "onTurnEnd",
            Hook::OnRoundEnd => "onRoundEnd",
            Hook::OnGameEnd => "onGameEnd",
        }
    }
}
