//! A file in the config directory that cannot be read, and deleting it when the user says so.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{DiskError, Error, Store, disk};

/// A team, a draft, a game or a season that could not be read.
#[derive(Debug)]
pub struct UnreadableFile {
    pub error: Error,
    pub location: FileLocation,
}

/// Where an unreadable file is, and what it looked like from outside when it was listed.
#[derive(Clone, Debug)]
pub struct FileLocation {
    path: PathBuf,
    stamp: Option<Stamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: SystemTime,
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    let metadata = path.metadata().ok()?;
    Some(Stamp {
        length: metadata.len(),
        modified: metadata.modified().ok()?,
    })
}

/// Returns the bookmarks beside `path`: a game's `NAME.bookmark`, or a season's `NAME.12.bookmark`.
fn bookmarks_of(path: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut bookmarks = disk::list(path.parent().unwrap_or(Path::new("")), "bookmark")?;
    bookmarks.retain(|bookmark| {
        let stem = disk::stem(bookmark);
        let game = stem.strip_prefix(&format!("{}.", disk::stem(path)));
        stem == disk::stem(path) || game.is_some_and(|game| game.parse::<usize>().is_ok())
    });
    Ok(bookmarks)
}

/// Returns the JSON files in `folder`. A folder that cannot be listed has none, and is added to
/// `unreadable`.
pub(super) fn list_json_files(folder: &Path, unreadable: &mut Vec<UnreadableFile>) -> Vec<PathBuf> {
    match disk::list(folder, "json") {
        Ok(paths) => paths,
        Err(error) => {
            unreadable.push(UnreadableFile::new(folder, error));
            Vec::new()
        }
    }
}

impl UnreadableFile {
    pub(super) fn new(path: &Path, error: Error) -> UnreadableFile {
        let location = FileLocation {
            path: path.to_owned(),
            stamp: stamp_of(path),
        };
        UnreadableFile { error, location }
    }
}

impl FileLocation {
    /// Returns the file's name without its folder.
    pub fn file_name(&self) -> String {
        self.path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

impl Store {
    /// Deletes an unreadable file, unless it has changed since it was listed: it may be mended now.
    pub fn delete_unreadable(&self, location: &FileLocation) -> Result<(), Error> {
        let _lock = self.lock()?;
        let path = &location.path;
        if stamp_of(path).is_some_and(|stamp| Some(stamp) != location.stamp) {
            return Err(DiskError::Changed.at(path));
        }
        for bookmark in bookmarks_of(path)? {
            disk::remove(&bookmark)?;
        }
        disk::remove(path)
    }
}
