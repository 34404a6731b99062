//! The seasons/ and series/ folders.
//!
//! Each is one file, which is replaced whole when a game has been played or an order given. A game
//! that is being watched has a small bookmark beside it.

mod folder;
mod names;
mod saved_season;

pub use folder::SavedSeasons;
pub use saved_season::SavedSeason;
