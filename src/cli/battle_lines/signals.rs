//! Doing one last thing when a signal ends the program: Ctrl-C, SIGTERM or SIGHUP.
//!
//! That is done on a thread of its own, since the main thread may be blocked for ever on a pipe or
//! on a person. Windows has only Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

/// Whether a signal is ending the program. The default watches for none.
#[derive(Default)]
pub struct SignalWatch {
    is_ending: Arc<AtomicBool>,
}

impl SignalWatch {
    /// From here on, a signal first runs `before_ending`, and then ends the program as usual.
    #[cfg(unix)]
    pub fn start(&self, before_ending: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
        use signal_hook::iterator::Signals;
        use signal_hook::low_level::emulate_default_handler;

        let mut watched = vec![SIGINT, SIGTERM, SIGHUP];
        watched.retain(|&signal| !is_ignored(signal));
        let mut signals = Signals::new(&watched)?;
        for signal in watched {
            // The handler itself sets the flag, so no thread has to be scheduled first.
            signal_hook::flag::register(signal, Arc::clone(&self.is_ending))?;
        }
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                before_ending();
                // It fails only for a signal that it does not know, and these are the commonest.
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(())
    }

    /// From here on, Ctrl-C first runs `before_ending`, and then ends the program as usual.
    #[cfg(not(unix))]
    pub fn start(&self, before_ending: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
        use signal_hook::consts::SIGINT;
        use signal_hook::low_level::emulate_default_handler;

        // A thread cannot wait for a signal here, so it looks at the flag.
        const BETWEEN_LOOKS: std::time::Duration = std::time::Duration::from_millis(50);

        let is_ending = Arc::clone(&self.is_ending);
        signal_hook::flag::register(SIGINT, Arc::clone(&is_ending))?;
        thread::spawn(move || {
            while !is_ending.load(Ordering::SeqCst) {
                thread::sleep(BETWEEN_LOOKS);
            }
            before_ending();
            // It fails only for a signal that it does not know.
            let _ = emulate_default_handler(SIGINT);
        });
        Ok(())
    }

    /// Returns at once, unless a signal is ending the program. Then it never returns.
    pub fn halt_if_ending(&self) {
        while self.is_ending.load(Ordering::SeqCst) {
            thread::park();
        }
    }
}

/// Returns whether the program was started with `signal` ignored, as `nohup` does. Watching such a
/// signal would let it end the program.
#[cfg(target_os = "linux")]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(mask) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    // The mask is hexadecimal, and its lowest bit is signal 1.
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// Returns whether `signal` may be ignored. Safe code cannot ask here, but `nohup` never leaves the
/// output on a terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;

    signal == signal_hook::consts::SIGHUP && !std::io::stdout().is_terminal()
}
