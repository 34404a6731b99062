//! Going on after a library panics over a damaged file.

use std::panic::{self, UnwindSafe};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

/// The process has one panic hook, so only one thread at a time may replace it.
static HOOK_LOCK: Mutex<()> = Mutex::new(());

/// Returns what `work` returns, or `None` if it panics.
///
/// The usual hook prints a message, and the full-screen app's ends the process. So it is kept from
/// this thread's panics until `work` is done, and still gets those of every other thread.
pub fn catch<T>(work: impl FnOnce() -> T + UnwindSafe) -> Option<T> {
    let _lock = HOOK_LOCK.lock().unwrap_or_else(PoisonError::into_inner);
    let this_thread = thread::current().id();
    let usual_hook = Arc::new(panic::take_hook());
    let hook_for_others = Arc::clone(&usual_hook);
    panic::set_hook(Box::new(move |info| {
        if thread::current().id() != this_thread {
            hook_for_others(info);
        }
    }));

    let result = panic::catch_unwind(work);

    drop(panic::take_hook());
    if let Some(usual_hook) = Arc::into_inner(usual_hook) {
        panic::set_hook(usual_hook);
    }
    result.ok()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    thread_local! {
        static PANICS_SEEN_BY_HOOK: Cell<usize> = const { Cell::new(0) };
    }

    #[test]
    fn the_usual_hook_misses_only_the_panic_that_is_caught() {
        {
            let _lock = HOOK_LOCK.lock().unwrap();
            let print_message = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                PANICS_SEEN_BY_HOOK.set(PANICS_SEEN_BY_HOOK.get() + 1);
                print_message(info);
            }));
        }
        let fail = || "x".parse::<u8>().unwrap();

        assert_eq!(catch(fail), None);
        assert_eq!(catch(|| 7), Some(7));
        assert_eq!(PANICS_SEEN_BY_HOOK.get(), 0);

        let _lock = HOOK_LOCK.lock().unwrap();
        assert!(panic::catch_unwind(fail).is_err());
        assert_eq!(PANICS_SEEN_BY_HOOK.get(), 1);
    }
}
