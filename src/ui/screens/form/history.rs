//! The changes that can be undone, and those that can be made again.

use super::page::Cursor;
use crate::store::RosterFields;

const MOST_CHANGES: usize = 500;

/// The whole form at one moment.
#[derive(Clone)]
pub struct Snapshot {
    pub fields: RosterFields,
    pub cursor: Cursor,
}

struct Change {
    before: Snapshot,
    after: Snapshot,
}

/// The changes since the form opened, oldest first.
#[derive(Default)]
pub struct History {
    changes: Vec<Change>,
    /// How many of them are in effect. The rest have been undone.
    done: usize,
}

impl History {
    /// Adds a change, unless it changed nothing. Those that were undone are then forgotten.
    pub fn record(&mut self, before: Snapshot, after: Snapshot) {
        if before.fields == after.fields {
            return;
        }
        self.changes.truncate(self.done);
        if self.changes.len() == MOST_CHANGES {
            self.changes.remove(0);
        }
        self.changes.push(Change { before, after });
        self.done = self.changes.len();
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.done < self.changes.len()
    }

    /// Returns the form as it was before the last change that is in effect.
    pub fn undo(&mut self) -> Option<Snapshot> {
        self.done = self.done.checked_sub(1)?;
        Some(self.changes[self.done].before.clone())
    }

    /// Returns the form as it was after the change that was undone last.
    pub fn redo(&mut self) -> Option<Snapshot> {
        let change = self.changes.get(self.done)?;
        self.done += 1;
        Some(change.after.clone())
    }
}
