//! The time limit. It counts processor time, so a busy machine or Ctrl-Z costs a bot nothing.
//!
//! Reading that clock around every hook would cost more than most hooks do. Instead a thread looks in
//! now and then, and starts the clock when it finds the same hook running twice.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::{self, Thread};
use std::time::Duration;

use cpu_time::ProcessTime;

use super::{SeatedScript, process};
use crate::battle::cancel::locked;
use crate::battle::{FaultKind, Hook, PlayerFault};

const LOOK_EVERY: Duration = Duration::from_millis(5);
/// Some built-in functions never look at the interrupt. This long after it, the worker ends itself.
const GRACE: Duration = Duration::from_millis(300);

#[derive(Default)]
struct Watch {
    /// How many hooks have begun.
    serial: u64,
    running: Option<(Arc<SeatedScript>, Hook)>,
    is_resting: bool,
}

static WATCH: LazyLock<Mutex<Watch>> = LazyLock::new(Mutex::default);
static THREAD: LazyLock<Thread> = LazyLock::new(|| thread::spawn(watch_hooks).thread().clone());
/// Sticky, since a promise or a `finally` can swallow the interrupt itself.
static OVERDUE: AtomicBool = AtomicBool::new(false);

/// Runs a hook under the limit, and says whether it went over.
pub fn watched<T>(seated: &Arc<SeatedScript>, hook: Hook, run: impl FnOnce() -> T) -> (T, bool) {
    {
        let mut watch = locked(&WATCH);
        if std::mem::take(&mut watch.is_resting) || watch.serial == 0 {
            THREAD.unpark();
        }
        (watch.serial, watch.running) = (watch.serial + 1, Some((seated.clone(), hook)));
    }
    let result = run();
    locked(&WATCH).running = None;
    (result, OVERDUE.swap(false, Ordering::Relaxed))
}

/// For the engine's interrupt handler.
pub fn is_overdue() -> bool {
    OVERDUE.load(Ordering::Relaxed)
}

/// No order is in hand, so the thread may sleep until the next hook.
pub fn rest() {
    locked(&WATCH).is_resting = true;
}

/// Ends the worker, and lays it on the hook that is running. With none running it does nothing.
pub fn blame(kind: FaultKind) {
    let running = locked(&WATCH).running.clone();
    if let Some((seated, hook)) = running {
        process::exit_with_fault(seated.fault(kind, hook));
    }
}

fn watch_hooks() {
    let mut suspect = (0, ProcessTime::now());
    loop {
        thread::sleep(LOOK_EVERY);
        // A slow game's turns reach the screen as they are played.
        process::flush();
        let watch = locked(&WATCH);
        match &watch.running {
            Some((seated, hook)) if watch.serial == suspect.0 => {
                let (used, limit) = (suspect.1.elapsed(), seated.setup.time_limit.0);
                OVERDUE.store(used > limit, Ordering::Relaxed);
                if used > limit + GRACE {
                    process::exit_with_fault(seated.fault(FaultKind::Timeout, *hook));
                }
            }
            Some(_) => suspect = (watch.serial, ProcessTime::now()),
            None if watch.is_resting => {
                drop(watch);
                thread::park();
            }
            None => {}
        }
    }
}

impl SeatedScript {
    pub(super) fn fault(&self, kind: FaultKind, hook: Hook) -> Box<PlayerFault> {
        let mut fault = PlayerFault::new(self.seat, kind, Some(hook));
        fault.file = Some(self.script.path.clone());
        if kind == FaultKind::Timeout {
            fault.detail = f64::from(self.setup.time_limit).to_string();
        }
        fault
    }
}
