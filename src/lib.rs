//! dugout is a baseball park in the terminal. This library is its rules and its mathematics.
//!
//! | Module | Job |
//! |---|---|
//! | [`game`] | The rules of every game. Pure, seeded, and in integers. |
//! | [`analysis`] | Odds, batting orders, equilibria and ratings. |
//! | `store` | The config directory, records, and importing tables. |
//! | `battle` | The referee, the players, the script workers, leagues and online play. |
//! | `words` | Every sentence, in English and Korean. |
//! | `ui` | The full-screen app. |
//! | `cli` | Arguments, the line mode and JSON. |
//!
//! A module uses only those above it in this table. The public ones have no I/O, clock or wording.

pub mod analysis;
mod battle;
mod cli;
mod formats;
pub mod game;
mod store;
#[cfg(test)]
mod testing;
mod ui;
mod view;
mod words;

#[doc(hidden)]
pub use cli::main;
