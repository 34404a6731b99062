//! When the league's screen saves the state file.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::battle::league::{LiveLeague, StateFile};
use crate::store::Durability;
use crate::ui::context::Context;

/// How long new results may stay unsaved, and so about how much a kill can lose.
const SAVE_AFTER: Duration = Duration::from_millis(500);

/// A league's state file, and the time of its next save.
pub struct Autosave {
    state_file: Rc<RefCell<StateFile>>,
    /// `None` while no new results have been reported.
    due_at: Option<Instant>,
}

impl Autosave {
    pub fn new(state_file: StateFile) -> Autosave {
        Autosave {
            state_file: Rc::new(RefCell::new(state_file)),
            due_at: None,
        }
    }

    /// Returns when [`Autosave::save_if_due`] must be called.
    pub fn deadline(&self) -> Option<Instant> {
        self.due_at
    }

    /// Plans a save for new results, unless one is planned already.
    pub fn save_soon(&mut self, now: Instant) {
        if self.due_at.is_none() {
            self.due_at = Some(now + SAVE_AFTER);
        }
    }

    /// Makes the planned save if its time has come. It does not wait for the disk, since keys and
    /// drawing would wait too.
    pub fn save_if_due(&mut self, live: &LiveLeague, context: &mut Context) {
        if self.due_at.is_some_and(|due_at| due_at <= context.now) {
            self.save(live, Durability::Unsynced, context);
        }
    }

    /// Saves at once and waits for the disk, for when no other save may follow.
    pub fn save_now(&mut self, live: &LiveLeague, context: &mut Context) {
        self.save(live, Durability::Synced, context);
    }

    fn save(&mut self, live: &LiveLeague, durability: Durability, context: &mut Context) {
        self.due_at = None;
        self.state_file
            .borrow_mut()
            .set_results(live.results(), durability);
        context.save(&self.state_file);
    }
}
