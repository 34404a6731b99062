//! A game of the real rules as one file: the rosters, the starting lineups and the events.
//!
//! It points to nothing elsewhere and rolls no dice, so it replays the same in every release.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{from_object, read_format};
pub use write::to_text;
