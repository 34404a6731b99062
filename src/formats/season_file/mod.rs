//! A season or a series as one file: its rosters, its schedule, and all that has been played.
//!
//! A game is kept as its score. Its seed and its instructions give the rest of it again.

mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{SeasonFile, parse};
pub use write::to_text;
