//! Where the files of games are.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::bookmark::BookmarkFile;
use crate::formats::{SizeLimit, encoding, retrosheet, scoresheet};
use crate::store::{Error, Store, disk};

/// A scoresheet is not one JSON value, so it is not named as if it were.
pub const SHEET_EXTENSION: &str = "score";

/// Whether a game has been watched or scored to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameStatus {
    Unfinished,
    Finished,
}

impl Store {
    /// Returns the path that an unfinished game's record gets when the game is finished.
    pub(super) fn finished_path_of(&self, unfinished: &Path) -> PathBuf {
        self.finished_games_folder()
            .join(unfinished.file_name().unwrap_or_default())
    }

    /// Returns the records of the unfinished games, the one that was watched last first.
    pub(super) fn unfinished_paths(&self) -> Result<Vec<PathBuf>, Error> {
        let mut paths = Vec::new();
        for path in list_games(&self.unfinished_games_folder())?
            .into_iter()
            .rev()
        {
            if self.is_also_finished(&path) {
                // A kill came between writing the finished game and removing this copy of it. If
                // removing it fails now, the next listing tries again.
                let _ = remove_unfinished(&path);
            } else {
                paths.push(path);
            }
        }
        paths.sort_by_cached_key(|path| {
            let metadata = if is_sheet(path) {
                path.metadata()
            } else {
                BookmarkFile::beside(path).path().metadata()
            };
            Reverse(metadata.and_then(|metadata| metadata.modified()).ok())
        });
        Ok(paths)
    }

    /// Returns whether the finished games hold this very record under the same name.
    pub(super) fn is_also_finished(&self, unfinished: &Path) -> bool {
        match read_record_text(&self.finished_path_of(unfinished)) {
            Ok(finished) => holds_record(unfinished, &finished),
            Err(_) => false,
        }
    }
}

pub fn is_sheet(path: &Path) -> bool {
    disk::has_extension(path, SHEET_EXTENSION)
}

/// Returns the records and the scoresheets in `folder`, the oldest first.
pub fn list_games(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = disk::list(folder, "json")?;
    paths.extend(disk::list(folder, SHEET_EXTENSION)?);
    paths.sort();
    Ok(paths)
}

/// Returns the text of a record, a scoresheet or an event file.
pub fn read_record_text(path: &Path) -> Result<String, Error> {
    let mut bytes = disk::read_bytes(path, SizeLimit::LARGE)?;
    if scoresheet::is_scoresheet(&bytes) {
        bytes.truncate(scoresheet::whole_lines(&bytes));
    }
    let in_this_file = |error| Error::content(path, error);
    let text = match retrosheet::text_despite_damage(&bytes) {
        Some(text) => text,
        None => encoding::decode(bytes).map_err(in_this_file)?.content,
    };
    retrosheet::check_game_count(&text).map_err(in_this_file)?;
    Ok(text)
}

/// Returns whether the file at `path` holds exactly `record`.
pub fn holds_record(path: &Path, record: &str) -> bool {
    read_record_text(path).is_ok_and(|text| text == record)
}

/// Removes an unfinished game. The bookmark goes first, so that a kill leaves no stray one.
pub fn remove_unfinished(path: &Path) -> Result<(), Error> {
    BookmarkFile::beside(path).remove()?;
    disk::remove(path)
}
