//! The screens of a person who manages: the lineup card before the game, the dugout during it, and
//! the review after it.

mod dugout;
mod lineup_card;
mod review;
mod sides;

pub use dugout::{ChosenOrder, Dugout};
pub use lineup_card::LineupCard;
pub use review::ReviewScreen;
pub use sides::{KEY, ask_for_managers, binding};
