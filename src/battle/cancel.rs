//! Ending a game from another thread, even while it waits on a script.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// Something that a game may be blocked on.
pub trait Cancellable: Send + Sync {
    fn release(&self);
}

#[derive(Clone, Default)]
pub struct CancelToken(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    is_cancelled: bool,
    blockers: Vec<Weak<dyn Cancellable>>,
}

/// A panic ends the whole process, so a poisoned lock is never seen.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl CancelToken {
    pub fn watch(&self, blocker: &Arc<impl Cancellable + 'static>) {
        let mut state = locked(&self.0);
        state.blockers.retain(|blocker| blocker.strong_count() > 0);
        state
            .blockers
            .push(Arc::downgrade(blocker) as Weak<dyn Cancellable>);
        if state.is_cancelled {
            blocker.release();
        }
    }

    pub fn cancel(&self) {
        let mut state = locked(&self.0);
        state.is_cancelled = true;
        state
            .blockers
            .drain(..)
            .filter_map(|blocker| blocker.upgrade())
            .for_each(|blocker| blocker.release());
    }

    pub fn is_cancelled(&self) -> bool {
        locked(&self.0).is_cancelled
    }
}
