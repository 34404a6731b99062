//! The rules of the two code battles, zone and digits.
//!
//! A battle is rounds of turns, and in each turn both players choose at once. The referee makes a
//! [`Turn`] from their two [`Answer`]s. Everyone else, be it a screen, a record or an online guest,
//! only applies turns to a [`BattleState`], which refuses one that the rules do not allow.

mod answer;
pub mod digits;
mod kind;
mod state;
mod turn;
mod wins;
pub mod zone;

pub use answer::Answer;
pub use kind::{BattleKind, Rounds};
pub use state::{BattleState, Round, TurnResult};
pub use turn::{IllegalTurn, Turn};
pub use wins::Wins;
