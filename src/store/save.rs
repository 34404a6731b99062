//! Saving what changes as the user goes, and trying again after a failure.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use super::{Durability, Error, Store, TrackedFile};
use crate::game::Name;

/// Something that is kept on disk as it changes: a game, a roster, a record, the settings.
pub trait Save {
    /// Brings the disk up to date. After an error nothing is forgotten, and it may be called again.
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error>;
}

/// How a save went, when nothing was lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    /// It is where it was meant to be.
    Saved,
    /// Something else had written the file, so ours is at this path beside it.
    SavedBeside(PathBuf),
    /// Something else had changed the draft, so ours is a second draft.
    SavedAsSecondDraft,
    /// Another window had gone on with the game, so ours is a second game.
    SavedAsSecondGame,
    /// Something else had changed the team, so our edit is kept as a draft.
    TeamChangedElsewhere,
    /// Another team has taken this name meanwhile, so ours is kept as a draft.
    NameTaken(Name),
}

/// The saves that have failed, kept until they succeed. They outlive the screens that made them.
#[derive(Default)]
pub struct SaveQueue {
    failed: Vec<FailedSave>,
}

struct FailedSave {
    item: Rc<RefCell<dyn Save>>,
    error: Error,
}

impl SaveQueue {
    /// Saves `item`. If that fails it returns `None`, and keeps the item for [`SaveQueue::retry`].
    pub fn save(&mut self, store: &Store, item: Rc<RefCell<dyn Save>>) -> Option<SaveOutcome> {
        self.failed
            .retain(|failed| !Rc::ptr_eq(&failed.item, &item));
        let result = item.borrow_mut().save(store);
        match result {
            Ok(outcome) => Some(outcome),
            Err(error) => {
                self.failed.push(FailedSave { item, error });
                None
            }
        }
    }

    /// Tries every failed save again, and returns the outcomes of those that now succeed.
    pub fn retry(&mut self, store: &Store) -> Vec<SaveOutcome> {
        let mut outcomes = Vec::new();
        for failed in std::mem::take(&mut self.failed) {
            if let Some(outcome) = self.save(store, failed.item) {
                outcomes.push(outcome);
            }
        }
        outcomes
    }

    /// Returns why each save is failing, the latest attempt last.
    pub fn errors(&self) -> impl DoubleEndedIterator<Item = &Error> {
        self.failed.iter().map(|failed| &failed.error)
    }

    /// Returns whether everything is saved.
    pub fn is_empty(&self) -> bool {
        self.failed.is_empty()
    }
}

/// Writes `text` to `file`. If something else has written there, both are kept: ours goes to a new
/// file beside it, which `file` tracks from then on.
pub fn write_here_or_beside(
    file: &mut TrackedFile,
    text: &str,
    durability: Durability,
) -> Result<SaveOutcome, Error> {
    match file.write(text, durability) {
        Ok(()) => Ok(SaveOutcome::Saved),
        Err(error) if error.is_changed() => {
            let mut beside = file.beside();
            beside.write(text, durability)?;
            *file = beside;
            Ok(SaveOutcome::SavedBeside(file.path().to_owned()))
        }
        Err(error) => Err(error),
    }
}
