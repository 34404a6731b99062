//! The games/ folder: finished games, and under unfinished/ those that are still being watched.
//!
//! A game's record is written at its first pitch, and again at each order that a manager gives.
//! Between those only a small bookmark changes.
//! A game that a person scores is a scoresheet instead, which grows by a line at each key.

mod bookmark;
mod files;
mod history;
mod latest;
mod saved_game;
mod saved_sheet;
mod summary;

pub use bookmark::Bookmark;
pub(super) use bookmark::BookmarkFile;
pub use files::{GameStatus, read_record_text};
pub use history::History;
pub use latest::{ScoredGames, Unfinished};
pub use saved_game::SavedGame;
pub use saved_sheet::SavedSheet;
pub use summary::GameSummary;
