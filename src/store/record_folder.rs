//! The folder that `league --records` names.

use std::fs;
use std::path::{Path, PathBuf};

use super::{DiskError, Durability, Error, disk};
use crate::game::Name;

/// A folder with a record of each of many games.
#[derive(Clone, Debug)]
pub struct RecordFolder(PathBuf);

impl RecordFolder {
    /// Makes the folder if it is not there, and checks that it can be written to. Call it before
    /// the first game.
    pub fn claim(path: &Path) -> Result<RecordFolder, Error> {
        let cannot_write = |error| DiskError::Write(error).at(path);
        fs::create_dir_all(path).map_err(cannot_write)?;
        tempfile::tempfile_in(path).map_err(cannot_write)?;
        Ok(RecordFolder(
            std::path::absolute(path).map_err(cannot_write)?,
        ))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns the part of a player's name that can stand in a record's name on any system.
    pub fn word_for(name: &Name) -> String {
        const MOST_CHARACTERS: usize = 20;
        disk::file_stem(name.as_str())
            .chars()
            .take(MOST_CHARACTERS)
            .collect()
    }

    /// Returns whether there is a file for the record of this name.
    pub fn has(&self, name: &str) -> bool {
        self.path_of(name).symlink_metadata().is_ok()
    }

    /// Writes a record, unless there is a file of its name. A name has the game's players and seed,
    /// so such a file holds the same game, or else is not ours to replace.
    pub fn write(&self, name: &str, text: &str) -> Result<(), Error> {
        if self.has(name) {
            return Ok(());
        }
        let path = self.path_of(name);
        // A game can be played again, so thousands of them need not each wait for the disk.
        disk::replace(&path, text.as_bytes(), Durability::Unsynced)
            .map_err(|error| DiskError::Write(error).at(&path))
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }
}
