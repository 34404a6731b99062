//! A battle as one file: its turns and its logs, and no script.
//!
//! Version 1 has a line of JSON for each turn, and is written whenever it fits in a file. Version 2
//! differs only in that a round's pitches are one string, of three characters for each pitch.

mod pitches;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Recording, read};
pub use write::{MOST_TURNS, is_full, to_text};
