//! The rules of the two code battles, zone and digits.

pub mod digits;
mod state;
pub mod zone;

pub use state::{Answer, BattleKind, BattleState, Round, Rounds, Turn, TurnResult, Wins};
