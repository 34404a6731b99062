//! Keeping score: the scorer's board, and the screens that open over it.
//!
//! They all work on one shared [`Scorer`](crate::view::scoring::Scorer), which has the keys and the
//! rules of entry. The files here only bind its commands, and draw what it says.

mod board;
mod chances;
mod draw;
mod layout;
mod lineups;
mod name_prompt;
mod panel;
mod plays;
mod setup;
mod shared;
mod terms;
mod terms_form;

pub use board::ScorerBoard;
pub use setup::ScoreSetup;
