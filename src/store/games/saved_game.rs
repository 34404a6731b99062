//! A game that is saved as it is watched.

use std::path::{Path, PathBuf};

use super::Bookmark;
use super::bookmark::BookmarkFile;
use super::files::{holds_record, read_record_text, remove_unfinished};
use crate::formats::{SizeLimit, record};
use crate::game::AnyGame;
use crate::store::disk::{self, Fingerprint};
use crate::store::{Durability, Error, Save, SaveOutcome, Store, TrackedFile};

/// A game and the place in it. Saving it at the last pitch moves it to the finished games.
///
/// The same teams, terms and seed are one game, so it is stored once however often it is played.
pub struct SavedGame {
    game: AnyGame,
    bookmark: Bookmark,
    /// The text of the game's record.
    record: String,
    /// What is on disk, if an order has changed the game since that was written.
    outdated: Option<Outdated>,
    /// The unfinished game's files, which the first save chooses.
    files: Option<GameFiles>,
    stage: SaveStage,
}

struct Outdated {
    record: String,
    /// The pitches that had been seen when the order was given.
    seen: usize,
}

/// Where an unfinished game is kept.
struct GameFiles {
    record_path: PathBuf,
    bookmark_file: BookmarkFile,
    /// Whether we have read or written the record at `record_path`.
    has_been_on_disk: bool,
}

impl GameFiles {
    fn at(record_path: PathBuf) -> GameFiles {
        GameFiles {
            bookmark_file: BookmarkFile::beside(&record_path),
            has_been_on_disk: false,
            record_path,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum SaveStage {
    Watching,
    /// The last pitch has been seen. Going back afterwards does not undo that.
    Ended,
    /// It is saved among the finished games, and there is nothing more to save.
    Finished,
}

impl SavedGame {
    /// Returns a game at its start, which is not on disk yet.
    pub fn new(game: impl Into<AnyGame>) -> SavedGame {
        let game = game.into();
        let record = record::to_text(&game);
        SavedGame {
            game,
            bookmark: Bookmark::default(),
            record,
            outdated: None,
            files: None,
            stage: SaveStage::Watching,
        }
    }

    /// Reads the unfinished game whose record is at `path`.
    pub(super) fn read(path: &Path) -> Result<SavedGame, Error> {
        let record = read_record_text(path)?;
        let game = record::parse(&record).map_err(|error| Error::content(path, error))?;
        let mut files = GameFiles::at(path.to_owned());
        files.has_been_on_disk = true;
        let bookmark = files.bookmark_file.read()?;
        Ok(SavedGame {
            game,
            bookmark,
            record,
            outdated: None,
            files: Some(files),
            stage: SaveStage::Watching,
        })
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn bookmark(&self) -> &Bookmark {
        &self.bookmark
    }

    pub(super) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.record)
    }

    /// Sets the game that an order has made of this one. It takes the same place on disk.
    pub fn set_game(&mut self, game: AnyGame) {
        let record = std::mem::replace(&mut self.record, record::to_text(&game));
        let seen = self.bookmark.seen();
        self.outdated.get_or_insert(Outdated { record, seen });
        self.game = game;
        // Only another window can have finished a game that still takes orders here.
        self.stage = SaveStage::Watching;
    }

    /// Sets the place that the next [`Save::save`] keeps.
    pub fn set_bookmark(&mut self, bookmark: Bookmark) {
        if self.stage == SaveStage::Watching && bookmark.pitches >= self.game.steps() {
            self.stage = SaveStage::Ended;
        }
        self.bookmark = bookmark;
    }

    /// Returns the file in `folder` that already holds this game. Such a file's name has the
    /// record's fingerprint in it, so that the others need not be read.
    fn find_copy_in(&self, folder: &Path) -> Result<Option<PathBuf>, Error> {
        let fingerprint = self.fingerprint().short();
        for path in disk::list(folder, "json")? {
            if disk::stem(&path).contains(&fingerprint) && holds_record(&path, &self.record) {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    fn choose_files(&self, store: &Store) -> Result<GameFiles, Error> {
        let folder = store.unfinished_games_folder();
        if let Some(path) = self.find_copy_in(&folder)? {
            return Ok(GameFiles::at(path));
        }
        let name = disk::dated_name(&format!("{}.json", self.fingerprint().short()));
        Ok(GameFiles::at(folder.join(name)))
    }

    fn write_record(&self, path: &Path) -> Result<(), Error> {
        TrackedFile::new(path.to_owned(), SizeLimit::LARGE).write(&self.record, Durability::Synced)
    }

    fn is_managed(&self) -> bool {
        matches!(&self.game, AnyGame::Real(game) if game.managers().is_some())
    }

    /// Returns whether another window has given other orders, or has played past one of ours.
    fn has_gone_another_way(&self, files: &mut GameFiles) -> Result<bool, Error> {
        if !files.has_been_on_disk || !self.is_managed() {
            return Ok(false);
        }
        let path = &files.record_path;
        Ok(match &self.outdated {
            Some(outdated) => {
                !holds_record(path, &outdated.record)
                    || files.bookmark_file.read()?.seen() > outdated.seen
            }
            None => path.exists() && !holds_record(path, &self.record),
        })
    }

    fn write_over_outdated_record(&self, path: &Path) -> Result<(), Error> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::LARGE);
        file.read(|_| Ok(()))?;
        file.write(&self.record, Durability::Synced)
    }

    fn save_in(&mut self, store: &Store, files: &mut GameFiles) -> Result<SaveOutcome, Error> {
        let mut outcome = SaveOutcome::Saved;
        if self.has_gone_another_way(files)? {
            *files = self.choose_files(store)?;
            outcome = SaveOutcome::SavedAsSecondGame;
        } else if self.outdated.is_some() {
            self.write_over_outdated_record(&files.record_path)?;
        }
        self.outdated = None;

        if self.stage == SaveStage::Watching && !self.is_finished_elsewhere(store, files)? {
            self.save_place(files)?;
        } else {
            self.move_to_finished(store, files)?;
            self.stage = SaveStage::Finished;
        }
        Ok(outcome)
    }

    /// Returns whether another window has watched this game to its end since we last saved it.
    fn is_finished_elsewhere(&self, store: &Store, files: &GameFiles) -> Result<bool, Error> {
        if holds_record(&store.finished_path_of(&files.record_path), &self.record) {
            return Ok(true);
        }
        // A game that is played again is among the finished ones under its first date. Then the
        // only sign is that its unfinished record has gone.
        if files.has_been_on_disk && !files.record_path.exists() {
            return Ok(self.find_copy_in(&store.finished_games_folder())?.is_some());
        }
        Ok(false)
    }

    /// Saves the place in a game that is still being watched, and its record if that is not there.
    fn save_place(&self, files: &mut GameFiles) -> Result<(), Error> {
        if !files.record_path.exists() {
            self.write_record(&files.record_path)?;
        }
        // A game that is begun afresh starts over, whatever was seen of it before.
        let is_continued = std::mem::replace(&mut files.has_been_on_disk, true);
        if is_continued && self.is_managed() {
            files.bookmark_file.write_managed(&self.bookmark)
        } else {
            files.bookmark_file.write(&self.bookmark)
        }
    }

    /// Adds the game to the finished ones, unless it is there, and removes its unfinished files.
    fn move_to_finished(&self, store: &Store, files: &GameFiles) -> Result<(), Error> {
        let finished_path = store.finished_path_of(&files.record_path);
        let is_there = holds_record(&finished_path, &self.record)
            || self.find_copy_in(&store.finished_games_folder())?.is_some();
        if !is_there {
            self.write_record(&disk::unused_path(&finished_path))?;
        }
        if holds_record(&files.record_path, &self.record) {
            // The game is safe by now, so a copy that cannot be removed is no failure to save.
            let _ = remove_unfinished(&files.record_path);
        }
        Ok(())
    }
}

impl Save for SavedGame {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        if self.stage == SaveStage::Finished {
            return Ok(SaveOutcome::Saved);
        }
        let _lock = store.lock()?;
        // The files are taken out of `self` so that its other methods can be called beside them.
        let mut files = match self.files.take() {
            Some(files) => files,
            None => self.choose_files(store)?,
        };
        let result = self.save_in(store, &mut files);
        self.files = Some(files);
        result
    }
}
