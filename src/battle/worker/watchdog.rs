//! The time limit. It counts processor time, so a busy machine or Ctrl-Z costs a bot nothing.
//!
//! Reading that clock around every hook would cost more than most hooks do. Instead a thread looks
//! in now and then. It notes the time when it finds a new hook running, and measures from there
//! for as long as it finds the same one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::thread::{self, Thread};
use std::time::Duration;

use cpu_time::ProcessTime;

use super::output;
use super::protocol::SeatedScript;
use crate::battle::fault::FaultKind;
use crate::battle::hook::Hook;
use crate::battle::sync::locked;

/// How often the watchdog looks in.
const LOOK_EVERY: Duration = Duration::from_millis(5);
/// How far past its limit a hook may run before the worker ends itself. That is needed because some
/// of the engine's built-in functions never look at the interrupt.
const GRACE: Duration = Duration::from_millis(300);

/// What the thread that runs scripts is doing.
struct Activity {
    /// How many hooks have begun, which tells one run of a hook from the next.
    hooks_begun: u64,
    running: Option<RunningHook>,
    /// Whether it is waiting for a request, so that the watchdog may sleep until the next hook.
    is_resting: bool,
}

/// A hook that is running, and whose it is.
#[derive(Clone)]
struct RunningHook {
    script: Arc<SeatedScript>,
    hook: Hook,
}

static ACTIVITY: Mutex<Activity> = Mutex::new(Activity {
    hooks_begun: 0,
    running: None,
    is_resting: true,
});
/// The watchdog's thread, which the first hook starts.
static WATCHDOG: LazyLock<Thread> = LazyLock::new(|| thread::spawn(watch_hooks).thread().clone());
/// Whether the running hook is over its limit. It stays set until the hook ends, since a promise or
/// a `finally` can swallow the interrupt itself.
static IS_OVERDUE: AtomicBool = AtomicBool::new(false);

/// What a hook returned, and whether it went over its limit.
pub struct Timed<T> {
    pub value: T,
    pub was_overdue: bool,
}

/// Calls `run` under the time limit of `script`.
pub fn run_timed<T>(script: &Arc<SeatedScript>, hook: Hook, run: impl FnOnce() -> T) -> Timed<T> {
    begin_hook(RunningHook {
        script: Arc::clone(script),
        hook,
    });
    let value = run();
    locked(&ACTIVITY).running = None;
    Timed {
        value,
        was_overdue: IS_OVERDUE.swap(false, Ordering::Relaxed),
    }
}

fn begin_hook(running: RunningHook) {
    let mut activity = locked(&ACTIVITY);
    if activity.is_resting {
        activity.is_resting = false;
        WATCHDOG.unpark();
    }
    activity.hooks_begun += 1;
    activity.running = Some(running);
}

/// Returns whether the running hook is over its limit. The engine asks, to know when to interrupt.
pub fn is_overdue() -> bool {
    IS_OVERDUE.load(Ordering::Relaxed)
}

/// Lets the watchdog sleep until the next hook.
pub fn rest() {
    locked(&ACTIVITY).is_resting = true;
}

/// Ends the worker with a fault of the hook that is running. If none is, it does nothing.
pub fn exit_blaming_running_hook(kind: FaultKind) {
    let running = locked(&ACTIVITY).running.clone();
    if let Some(running) = running {
        output::exit_with_fault(running.script.fault(kind, running.hook));
    }
}

/// Looks in on the running hook, for as long as the worker lives.
fn watch_hooks() {
    // The number of the hook that was running at the last look, and when it was first seen.
    let mut timed_hook = 0;
    let mut first_seen = ProcessTime::now();
    loop {
        thread::sleep(LOOK_EVERY);
        // This is how a slow game's turns reach the screen as they are played.
        output::flush();

        let activity = locked(&ACTIVITY);
        if let Some(running) = &activity.running {
            if activity.hooks_begun == timed_hook {
                enforce_limit(running, first_seen.elapsed());
            } else {
                timed_hook = activity.hooks_begun;
                first_seen = ProcessTime::now();
            }
        } else if activity.is_resting {
            drop(activity);
            thread::park();
        }
    }
}

/// Interrupts a hook that has `used` more than its time, and ends the worker if that does not work.
fn enforce_limit(running: &RunningHook, used: Duration) {
    let limit = running.script.setup.time_limit.0;
    IS_OVERDUE.store(used > limit, Ordering::Relaxed);
    if used > limit + GRACE {
        output::exit_with_fault(running.script.fault(FaultKind::Timeout, running.hook));
    }
}
