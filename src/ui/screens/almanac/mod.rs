//! The almanac: a search among the built-in teams, beside the chosen one's players.
//!
//! What can be done with a team is up to the screen that opens the almanac, which gives it a
//! [`Command`] for each thing.

mod command;
mod draw;
mod entry_label;
mod screen;
mod search;

pub use command::{Command, PickedTeam};
pub use entry_label::{name_within, record};
pub use screen::Almanac;
