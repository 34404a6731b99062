//! The games/ folder: finished games, and under unfinished/ those that are still being watched.
//!
//! A game's record is written once, at its first pitch. After that only a small bookmark changes.

mod bookmark;
mod files;
mod history;
mod saved_game;
mod summary;

pub use bookmark::Bookmark;
pub use files::GameStatus;
pub use history::History;
pub use saved_game::SavedGame;
pub use summary::GameSummary;
