//! A file that is only ever added to, and that waits for the disk as a step of its own.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::names::unused_path;
use super::{Durability, replace};
use crate::store::{DiskError, Error};

/// A path, and how much of a text that keeps getting longer has been written there.
pub struct GrowingFile {
    path: PathBuf,
    /// Its length when we last read or wrote it. Anyone else's line would have made it longer.
    length: Option<u64>,
    /// How many bytes of the text it holds.
    written: usize,
    /// Whether it holds just those bytes. It does not after a power cut, or an editor's line ends.
    is_exact: bool,
    /// What has been written and may not have reached the disk.
    unsynced: Vec<File>,
}

impl GrowingFile {
    pub fn length_of(path: &Path) -> Option<u64> {
        Some(path.metadata().ok()?.len())
    }

    /// Returns the file at `path`, which had this `length` and was read as `text`.
    pub fn found(path: &Path, length: Option<u64>, text: &str) -> GrowingFile {
        GrowingFile {
            path: path.to_owned(),
            length,
            written: text.len(),
            is_exact: fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()),
            unsynced: Vec::new(),
        }
    }

    /// Writes `text` to `path`, where there is nothing yet.
    pub fn create(path: &Path, text: &str) -> Result<GrowingFile, Error> {
        let mut file = GrowingFile {
            path: path.to_owned(),
            length: None,
            written: 0,
            is_exact: false,
            unsynced: Vec::new(),
        };
        file.write(text)?;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn holds(&self, text: &str) -> bool {
        self.written == text.len()
    }

    pub fn is_as_we_left_it(&self) -> bool {
        GrowingFile::length_of(&self.path) == self.length
    }

    pub fn awaits_sync(&self) -> bool {
        !self.unsynced.is_empty()
    }

    /// Adds the end of `text` that the file lacks.
    pub fn write(&mut self, text: &str) -> Result<(), Error> {
        let result = if self.is_exact {
            self.append(&text[self.written..])
        } else {
            self.write_afresh(text)
        };
        // A write that fails may leave part of a line, so the next one starts again.
        self.is_exact = result.is_ok();
        self.length = GrowingFile::length_of(&self.path);
        result.map_err(|error| self.cannot_write(error))?;
        self.written = text.len();
        Ok(())
    }

    fn append(&mut self, lines: &str) -> io::Result<()> {
        let mut file = OpenOptions::new().append(true).open(&self.path)?;
        file.write_all(lines.as_bytes())?;
        self.unsynced.push(file);
        Ok(())
    }

    fn write_afresh(&mut self, text: &str) -> io::Result<()> {
        replace::replace(
            &replace::resolve(&self.path)?,
            text.as_bytes(),
            Durability::Synced,
        )?;
        // The folder may be as new as the file, and so may the one that it is in.
        for folder in self.path.ancestors().skip(1).take(3) {
            self.unsynced.extend(open_folder(folder));
        }
        Ok(())
    }

    /// Moves the file into `folder`, unless it is there.
    pub fn move_to(&mut self, folder: &Path) -> Result<(), Error> {
        if self.path.parent() == Some(folder) {
            return Ok(());
        }
        let target = unused_path(&folder.join(self.path.file_name().unwrap_or_default()));
        fs::create_dir_all(folder)
            .and_then(|()| fs::rename(&self.path, &target))
            .map_err(|error| self.cannot_write(error))?;
        self.path = target;
        self.unsynced.extend(open_folder(folder));
        Ok(())
    }

    /// Waits until all that has been written would survive a power cut.
    pub fn sync(&mut self) -> Result<(), Error> {
        for file in std::mem::take(&mut self.unsynced) {
            let is_folder = file.metadata().is_ok_and(|metadata| metadata.is_dir());
            // Some file systems cannot sync a folder, and need no such thing.
            if let Err(error) = file.sync_data()
                && !is_folder
            {
                (self.written, self.is_exact) = (0, false);
                return Err(self.cannot_write(error));
            }
        }
        Ok(())
    }

    fn cannot_write(&self, error: io::Error) -> Error {
        DiskError::Write(error).at(&self.path)
    }
}

/// A new name reaches the disk when its folder is synced. Windows cannot open a folder for that.
fn open_folder(folder: &Path) -> Option<File> {
    File::open(folder).ok()
}
