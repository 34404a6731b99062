//! A scoresheet that is saved as it is filled in.

use std::path::Path;

use super::files::{SHEET_EXTENSION, read_record_text};
use crate::formats::{SizeLimit, scoresheet};
use crate::game::real::scoresheet::{Edit, EditError, Reading, Scoresheet, SheetHistory};
use crate::store::disk::{self, GrowingFile};
use crate::store::{Error, Save, SaveOutcome, Store};

/// A sheet, the game that it reads as, and its file.
///
/// The file is among the unfinished games until the game is over, and moves back if that is undone.
pub struct SavedSheet {
    history: SheetHistory,
    reading: Reading,
    /// Every line, on disk or not.
    text: String,
    /// `None` until the first save.
    file: Option<GrowingFile>,
}

impl SavedSheet {
    /// Returns a sheet that is not on disk yet.
    pub fn new(sheet: Scoresheet) -> Result<SavedSheet, EditError> {
        let text = scoresheet::first_line(&sheet);
        let history = SheetHistory::new(sheet, Vec::new(), 0).map_err(|(_, error)| error)?;
        Ok(SavedSheet {
            reading: history.sheet().read(),
            history,
            text,
            file: None,
        })
    }

    pub(super) fn read(path: &Path) -> Result<SavedSheet, Error> {
        // The length is taken first, so that a line which is added meanwhile is noticed later.
        let length = GrowingFile::length_of(path);
        let mut text = read_record_text(path)?;
        let history = scoresheet::parse(&text).map_err(|error| Error::content(path, error))?;
        if !text.ends_with('\n') {
            text.push('\n');
        }
        Ok(SavedSheet {
            reading: history.sheet().read(),
            history,
            file: Some(GrowingFile::found(path, length, &text)),
            text,
        })
    }

    pub fn sheet(&self) -> &Scoresheet {
        self.history.sheet()
    }

    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(GrowingFile::path)
    }

    /// Makes `edit`. One that is refused changes nothing.
    pub fn make(&mut self, edit: Edit) -> Result<(), EditError> {
        let line = scoresheet::line_of_edit(&edit);
        // A file over its limit could never be read again. Half of it is kept for undoing.
        if (self.text.len() + line.len()) as u64 > SizeLimit::LARGE.bytes() / 2 {
            return Err(EditError::Full);
        }
        self.history.make(edit)?;
        self.add_line(&line);
        Ok(())
    }

    /// Takes back the last edit. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let has_changed = self.history.undo();
        if has_changed {
            self.add_line(scoresheet::UNDO_LINE);
        }
        has_changed
    }

    /// Makes the last undone edit again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let has_changed = self.history.redo();
        if has_changed {
            self.add_line(scoresheet::REDO_LINE);
        }
        has_changed
    }

    fn add_line(&mut self, line: &str) {
        self.text.push_str(line);
        self.reading = self.history.sheet().read();
    }

    /// Returns whether the last save would survive a kill, but not yet a power cut.
    pub fn awaits_sync(&self) -> bool {
        self.file.as_ref().is_some_and(GrowingFile::awaits_sync)
    }
}

/// A save first waits for the disk to take what the last one wrote, and then writes what is new. So
/// a screen can show an entry at once, and save again while the scorer looks at it.
impl Save for SavedSheet {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let folder = if self.reading.game.is_over() {
            store.finished_games_folder()
        } else {
            store.unfinished_games_folder()
        };
        if let Some(file) = &mut self.file {
            file.sync()?;
            if file.holds(&self.text) && file.path().parent() == Some(&folder) {
                return Ok(SaveOutcome::Saved);
            }
        }

        let _lock = store.lock()?;
        if let Some(file) = self.file.as_mut().filter(|file| file.is_as_we_left_it()) {
            file.write(&self.text)?;
            file.move_to(&folder)?;
            return Ok(SaveOutcome::Saved);
        }
        let name = disk::dated_name(&format!("scored.{SHEET_EXTENSION}"));
        let file = GrowingFile::create(&disk::unused_path(&folder.join(name)), &self.text)?;
        let path = file.path().to_owned();
        // If there was a file, another window has added to it, finished it or deleted it.
        Ok(match self.file.replace(file) {
            Some(_) => SaveOutcome::SavedBeside(path),
            None => SaveOutcome::Saved,
        })
    }
}
