//! A scoresheet with every edit that has made it, for undo and redo.

use super::{Edit, EditError, Scoresheet};

/// A sheet as it began, and its edits. Undoing makes it again from the start, which takes
/// microseconds and means that no edit needs an opposite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetHistory {
    start: Scoresheet,
    edits: Vec<Edit>,
    /// How many of the edits stand. The rest have been undone.
    applied: usize,
    now: Scoresheet,
}

impl SheetHistory {
    /// The most changes in all the edits together.
    pub const MOST_CHANGES: usize = 20_000;

    /// Returns the history of a sheet in which the first `applied` of `edits` stand. An error comes
    /// with the index of the edit at fault, or with `None` if `start` itself is.
    pub fn new(
        start: Scoresheet,
        edits: Vec<Edit>,
        applied: usize,
    ) -> Result<SheetHistory, (Option<usize>, EditError)> {
        start.check().map_err(|error| (None, error))?;
        let mut latest = start.clone();
        let mut changes = 0;
        for (index, edit) in edits.iter().enumerate() {
            changes += edit.len();
            if changes > SheetHistory::MOST_CHANGES {
                return Err((Some(index), EditError::Full));
            }
            latest.apply(edit).map_err(|error| (Some(index), error))?;
        }
        let mut history = SheetHistory {
            start,
            applied: edits.len(),
            edits,
            now: latest,
        };
        if applied < history.applied {
            history.go_to(applied);
        }
        Ok(history)
    }

    pub fn sheet(&self) -> &Scoresheet {
        &self.now
    }

    /// Makes `edit`, and forgets those that were undone. One that is refused changes nothing.
    pub fn make(&mut self, edit: Edit) -> Result<(), EditError> {
        let earlier: usize = self.edits[..self.applied].iter().map(Vec::len).sum();
        if earlier + edit.len() > SheetHistory::MOST_CHANGES {
            return Err(EditError::Full);
        }
        if let Err(error) = self.now.apply(&edit) {
            self.go_to(self.applied);
            return Err(error);
        }
        self.edits.truncate(self.applied);
        self.edits.push(edit);
        self.applied += 1;
        Ok(())
    }

    /// Takes back the last edit that stands. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let has_one = self.applied > 0;
        if has_one {
            self.go_to(self.applied - 1);
        }
        has_one
    }

    /// Makes the edit that was last undone again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let has_one = self.applied < self.edits.len();
        if has_one {
            self.go_to(self.applied + 1);
        }
        has_one
    }

    fn go_to(&mut self, applied: usize) {
        self.now = self.start.clone();
        for edit in &self.edits[..applied] {
            let result = self.now.apply(edit);
            debug_assert_eq!(result, Ok(()), "each edit was checked as it came in");
        }
        self.applied = applied;
    }
}
