//! A game that is saved as it is watched.

use std::path::{Path, PathBuf};

use super::Bookmark;
use super::bookmark::BookmarkFile;
use super::files::{holds_record, read_record_text, remove_unfinished};
use crate::formats::{SizeLimit, classic_record};
use crate::game::Game;
use crate::store::disk::{self, Fingerprint};
use crate::store::{Durability, Error, Save, SaveOutcome, Store, TrackedFile};

/// A game and the place in it. Saving it at the last pitch moves it into the history.
///
/// The same teams, innings and seed are one game, so it is stored once however often it is played.
pub struct SavedGame {
    game: Game,
    bookmark: Bookmark,
    /// The text of the game's record.
    record: String,
    /// The unfinished game's files, which the first save chooses.
    files: Option<GameFiles>,
    progress: SaveStage,
}

struct GameFiles {
    record_path: PathBuf,
    bookmark: BookmarkFile,
}

impl GameFiles {
    fn at(record_path: PathBuf) -> GameFiles {
        GameFiles {
            bookmark: BookmarkFile::beside(&record_path),
            record_path,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveStage {
    Watching,
    /// The last pitch has been seen. Going back afterwards does not undo that.
    Ended,
    InHistory,
}

impl SavedGame {
    /// Returns a game at its start, which is not on disk yet.
    pub fn new(game: Game) -> SavedGame {
        let record = classic_record::to_text(&game);
        SavedGame {
            game,
            bookmark: Bookmark::default(),
            record,
            files: None,
            progress: SaveStage::Watching,
        }
    }

    /// Reads the unfinished game whose record is at `path`.
    pub(super) fn read(path: &Path) -> Result<SavedGame, Error> {
        let record = read_record_text(path)?;
        let game = classic_record::parse(&record).map_err(|error| Error::content(path, error))?;
        let mut files = GameFiles::at(path.to_owned());
        let bookmark = files.bookmark.read()?;
        Ok(SavedGame {
            game,
            bookmark,
            record,
            files: Some(files),
            progress: SaveStage::Watching,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn bookmark(&self) -> &Bookmark {
        &self.bookmark
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.record)
    }

    /// Sets the place that the next [`Save::save`] keeps.
    pub fn set_bookmark(&mut self, bookmark: Bookmark) {
        if self.progress == SaveStage::Watching && bookmark.pitches >= self.game.plays().len() {
            self.progress = SaveStage::Ended;
        }
        self.bookmark = bookmark;
    }

    /// Returns the file in `folder` that already holds this game. Such a file's name ends in the
    /// record's fingerprint, so that the others need not be read.
    fn copy_in(&self, folder: &Path) -> Result<Option<PathBuf>, Error> {
        let ending = self.fingerprint().short();
        for path in disk::list(folder, "json")? {
            if disk::stem(&path).ends_with(&ending) && holds_record(&path, &self.record) {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn choose_files(&self, store: &Store) -> Result<GameFiles, Error> {
        let folder = store.unfinished_games_folder();
        if let Some(path) = self.copy_in(&folder)? {
            return Ok(GameFiles::at(path));
        }
        let name = disk::dated_name(&format!("{}.json", self.fingerprint().short()));
        Ok(GameFiles::at(folder.join(name)))
    }

    fn write_record(&self, path: &Path) -> Result<(), Error> {
        TrackedFile::new(path.to_owned(), SizeLimit::LARGE).write(&self.record, Durability::Synced)
    }

    fn save_in(&mut self, store: &Store, files: &mut GameFiles) -> Result<(), Error> {
        let finished_path = store.finished_path_of(&files.record_path);
        // Another window may have watched the same game to its end.
        let is_finished_elsewhere = holds_record(&finished_path, &self.record);
        if self.progress == SaveStage::Watching && !is_finished_elsewhere {
            if !files.record_path.exists() {
                self.write_record(&files.record_path)?;
            }
            return files.bookmark.write(&self.bookmark);
        }
        if !is_finished_elsewhere && self.copy_in(&store.finished_games_folder())?.is_none() {
            self.write_record(&disk::unused_path(&finished_path))?;
        }
        if holds_record(&files.record_path, &self.record) {
            // The game is safe in the history. If this copy stays, listings pass over it and try again.
            let _ = remove_unfinished(&files.record_path);
        }
        self.progress = SaveStage::InHistory;
        Ok(())
    }
}

impl Save for SavedGame {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        if self.progress == SaveStage::InHistory {
            return Ok(SaveOutcome::Saved);
        }
        let _lock = store.lock()?;
        let mut files = match self.files.take() {
            Some(files) => files,
            None => self.choose_files(store)?,
        };
        let result = self.save_in(store, &mut files);
        self.files = Some(files);
        result?;
        Ok(SaveOutcome::Saved)
    }
}

impl Store {
    /// Returns the unfinished game that was watched last. One that cannot be read is passed over,
    /// and the history lists it.
    pub fn game_to_continue(&self) -> Option<SavedGame> {
        let paths = self.unfinished_paths().ok()?;
        paths.iter().find_map(|path| SavedGame::read(path).ok())
    }
}
