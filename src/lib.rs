//! dugout is a baseball park in the terminal. This library is its classic game.
//!
//! - [`game`] holds the teams and the rules, and plays a game from a seed.
//! - [`analysis`] gives a game's exact odds, finds the best batting order, and plays games in bulk.
//!
//! Neither has any I/O, clock or wording, and a seed gives the same game in every release. The rest
//! of the crate is the app, which is private. `docs/architecture.md` is its map.

pub mod analysis;
mod battle;
mod cli;
mod formats;
pub mod game;
mod season;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod view;
mod words;

#[doc(hidden)]
pub use cli::main;
