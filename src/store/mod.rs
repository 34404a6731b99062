//! Everything on disk: the config directory, and the files that people bring to it.
//!
//! A file is written only through a [`TrackedFile`], which never replaces what it has not read.
//! Whatever is saved as it changes implements [`Save`], so that a [`SaveQueue`] can try it again.

mod bots;
mod box_scores;
pub mod browse;
mod config_dir;
pub mod disk;
mod drafts;
mod error;
mod games;
mod import;
mod pitching_tables;
mod record_file;
mod record_folder;
mod roster_fields;
mod save;
mod seasons;
mod settings;
mod team_editor;
mod team_lookup;
mod teams;
#[cfg(test)]
mod tests;
mod unreadable;

pub use config_dir::Store;
pub use disk::{Durability, TrackedFile};
pub use drafts::Draft;
pub use error::{DiskError, Error, Searched};
pub use games::{
    Bookmark, GameStatus, GameSummary, History, SavedGame, SavedSheet, ScoredGames, Unfinished,
    read_record_text,
};
pub use import::read_roster;
pub use pitching_tables::pitching_tables_near;
pub use record_file::RecordFile;
pub use record_folder::RecordFolder;
pub use roster_fields::{
    Destination, Detail, FieldError, NAMED_COLOURS, NamedColour, Owner, PlayerMove, RosterField,
    RosterFields,
};
pub use save::{Save, SaveOutcome, SaveQueue, write_here_or_beside};
pub use seasons::{SavedSeason, SavedSeasons};
pub use settings::{ChosenInnings, Colours, Language, SettingChange, Settings, SettingsChanges};
pub use team_editor::TeamEditor;
pub use team_lookup::FoundTeam;
pub use teams::{Overwrite, SavedTeam, SavedTeams};
pub use unreadable::UnreadableFile;
