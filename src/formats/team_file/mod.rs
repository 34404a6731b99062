//! A team as JSON: written one way, and read in the ways that people type it.
//!
//! Version 1 holds what the classic rules need. Version 2 adds positions, numbers, counts, a bench,
//! a staff, a league and colours.

mod compact;
mod contents;
mod counts;
mod edit;
mod new_roster;
mod players;
mod read;
mod rescale;
#[cfg(test)]
mod tests;
mod version;
mod write;

pub use compact::RosterJson;
pub use contents::TeamFile;
pub use read::parse_partial;
pub use rescale::{hits_for, rescale};
pub use version::Version;
pub use write::TeamJson;
