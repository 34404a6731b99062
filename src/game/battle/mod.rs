//! The rules of the two code battles, zone and digits.
//!
//! A battle is rounds of turns, and in each turn both players choose at once. Playing a turn has
//! two steps:
//!
//! 1. The referee, who holds the dice and the secrets, *judges* the two [`Answer`]s into a
//!    [`Turn`].
//! 2. Everyone, be it the referee, a screen, a record or an online guest, *applies* that turn to a
//!    [`BattleState`]. This gives a [`TurnResult`], or an [`IllegalTurn`] if the rules refuse it.
//!
//! The state only counts rounds. Both steps belong to the round, in [`zone`] or in [`digits`].

mod answer;
pub mod digits;
mod kind;
mod round;
mod state;
mod turn;
mod turn_result;
mod wins;
pub mod zone;

pub use answer::Answer;
pub use kind::{BattleKind, Rounds};
pub use round::Round;
pub use state::BattleState;
pub use turn::{IllegalTurn, Turn};
pub use turn_result::TurnResult;
pub use wins::Wins;
