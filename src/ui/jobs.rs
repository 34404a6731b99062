//! Work that is too slow for the screen's thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

/// Asks the event loop to call the screen's `wake` and draw again.
#[derive(Clone)]
pub struct Waker(pub(super) Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (waker, (sender, receiver)) = (self.clone(), channel());
        std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                waker.wake();
            }
        });
        Job(receiver)
    }
}

/// A result on its way. Dropping it abandons the result.
pub struct Job<T>(Receiver<T>);

impl<T> Job<T> {
    /// The result, once.
    pub fn finished(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// The result of the job in `slot`, which is emptied once there is one.
    pub fn take_finished(slot: &mut Option<Job<T>>) -> Option<T> {
        slot.as_ref()?.finished().inspect(|_| *slot = None)
    }
}
