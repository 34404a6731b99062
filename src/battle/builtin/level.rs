//! The list of built-in opponents.

use serde::{Deserialize, Serialize};

/// A built-in opponent. Each one plays both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Builtin {
    /// Chooses by chance.
    Random,
    /// Follows one simple rule.
    Level1,
    /// Uses what it has seen, but plainly.
    Level2,
    /// Plays the solution of the game, and leaves it to exploit an opponent's habits.
    Level3,
    /// Plays the solution of the game, whoever the opponent is.
    Solved,
}

impl Builtin {
    /// Every built-in opponent, in the order in which they are listed.
    pub const ALL: [Builtin; 5] = [
        Builtin::Random,
        Builtin::Level1,
        Builtin::Level2,
        Builtin::Level3,
        Builtin::Solved,
    ];

    /// Returns the name by which it is asked for.
    pub fn id(self) -> &'static str {
        match self {
            Builtin::Random => "random",
            Builtin::Level1 => "level1",
            Builtin::Level2 => "level2",
            Builtin::Level3 => "level3",
            Builtin::Solved => "solved",
        }
    }
}
