//! Work that is too slow for the screen's thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

/// Asks the event loop to wake the screens and draw again. Any thread may use it.
#[derive(Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Waker {
        Waker(Arc::new(wake))
    }

    pub fn wake(&self) {
        (self.0)();
    }

    /// Runs `work` on a thread of its own, and wakes the screens when it is done.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.spawn_cancellable(|_| work())
    }

    /// Does the same for long work, which is given a function that says whether the job has been
    /// dropped, so that it can stop early.
    pub fn spawn_cancellable<T: Send + 'static>(
        &self,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Job<T> {
        let (sender, result) = channel();
        let job = Job {
            result,
            is_dropped: Arc::default(),
        };
        let is_dropped = job.is_dropped.clone();
        let waker = self.clone();
        thread::spawn(move || {
            let value = work(&|| is_dropped.load(Ordering::Relaxed));
            if sender.send(value).is_ok() {
                waker.wake();
            }
        });
        job
    }
}

/// A result on its way. Dropping the job abandons it.
pub struct Job<T> {
    result: Receiver<T>,
    is_dropped: Arc<AtomicBool>,
}

impl<T> Job<T> {
    /// Returns the result if it has come. It is given only once.
    pub fn finished(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    /// Returns the result of the job in `slot` if it has come, and then empties the slot.
    pub fn take_finished(slot: &mut Option<Job<T>>) -> Option<T> {
        let result = slot.as_ref()?.finished()?;
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_tells_its_work_to_stop() {
        let (go, wait_for_go) = channel();
        let (report, reports) = channel();
        let job = Waker::new(|| ()).spawn_cancellable(move |is_cancelled| {
            report.send(is_cancelled()).unwrap();
            wait_for_go.recv().unwrap();
            report.send(is_cancelled()).unwrap();
        });
        assert!(!reports.recv().unwrap());
        drop(job);
        go.send(()).unwrap();
        assert!(reports.recv().unwrap());
    }
}
