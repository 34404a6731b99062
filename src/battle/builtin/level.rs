//! The list of built-in opponents.

use serde::{Deserialize, Serialize};

/// A built-in opponent. Each one plays both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Builtin {
    Level(Level),
    /// Plays to win the round, and leaves that only for a habit that has been shown to pay.
    Boss,
}

/// An opponent of the first release. Seeds and saved leagues rely on how it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    /// Chooses by chance.
    Random,
    /// Follows one simple rule.
    One,
    /// Uses what it has seen, but plainly.
    Two,
    /// Plays as `Solved` does, and leaves that to exploit an opponent's habits.
    Three,
    /// Plays for the most runs, or for the fewest guesses, whoever the opponent is.
    Solved,
}

impl Builtin {
    /// Every built-in opponent, in the order in which they are listed.
    pub const ALL: [Builtin; 6] = [
        Builtin::Level(Level::Random),
        Builtin::Level(Level::One),
        Builtin::Level(Level::Two),
        Builtin::Level(Level::Three),
        Builtin::Level(Level::Solved),
        Builtin::Boss,
    ];

    /// Returns the opponent that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Builtin> {
        let has_name = |builtin: &Builtin| builtin.id().eq_ignore_ascii_case(name);
        Builtin::ALL.into_iter().find(has_name)
    }

    /// Returns the name by which it is asked for.
    pub fn id(self) -> &'static str {
        match self {
            Builtin::Level(Level::Random) => "random",
            Builtin::Level(Level::One) => "level1",
            Builtin::Level(Level::Two) => "level2",
            Builtin::Level(Level::Three) => "level3",
            Builtin::Level(Level::Solved) => "solved",
            Builtin::Boss => "boss",
        }
    }
}
