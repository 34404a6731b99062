//! Ending a game from another thread, even while it waits on a script or a connection.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};

use super::sync::locked;

/// Something that a game may be blocked on, such as a worker process or a socket.
pub trait Cancellable: Send + Sync {
    /// Closes it, so that whoever is blocked on it wakes with an error.
    fn close(&self);
}

/// A handle through which any thread can end some games. Its clones all share one state.
#[derive(Clone, Default)]
pub struct CancelToken(Arc<Cancellation>);

/// What the clones of a [`CancelToken`] share.
#[derive(Default)]
struct Cancellation {
    is_cancelled: AtomicBool,
    /// What to close. The references are weak, so that being watched keeps nothing open.
    watched: Mutex<Vec<Weak<dyn Cancellable>>>,
}

impl CancelToken {
    /// Closes `resource` when the token is cancelled, or at once if it already has been.
    pub fn watch(&self, resource: &Arc<impl Cancellable + 'static>) {
        let mut watched = locked(&self.0.watched);
        watched.retain(|earlier| earlier.strong_count() > 0);
        watched.push(Arc::downgrade(resource) as Weak<dyn Cancellable>);
        if self.is_cancelled() {
            resource.close();
        }
    }

    /// Marks the token as cancelled, and closes everything that it watches.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::SeqCst);
        for resource in locked(&self.0.watched).drain(..) {
            if let Some(resource) = resource.upgrade() {
                resource.close();
            }
        }
    }

    /// Returns whether this token, or a clone of it, has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Ordering::SeqCst)
    }
}
