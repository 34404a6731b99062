//! Unix signals: turning them into events, and stopping the process for the shell.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::{io, mem, ptr, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{
    SIGABRT, SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGSTOP, SIGSYS, SIGTERM, SIGTSTP,
    SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU,
};
use signal_hook::iterator::Signals;

use super::events::{Event, EventSender};

/// The signals that would kill the process on any Unix, and so leave the terminal raw.
///
/// Those that report a crash, such as SIGSEGV, are left out, because the process cannot go on from
/// one. Rust ignores SIGPIPE already.
const FATAL_SIGNALS: [c_int; 12] = [
    SIGABRT, SIGALRM, SIGHUP, SIGINT, SIGPROF, SIGQUIT, SIGSYS, SIGTERM, SIGUSR1, SIGUSR2,
    SIGVTALRM, SIGXCPU,
];

/// Whichever of SIGTSTP and SIGCONT came last. Their events do not always keep that order.
static LAST_JOB_SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Starts a thread that turns signals into events for the rest of the process's life.
pub fn watch(sender: EventSender) -> io::Result<()> {
    for signal in [SIGTSTP, SIGCONT] {
        signal_hook::flag::register_usize(signal, LAST_JOB_SIGNAL.clone(), signal as usize)?;
    }
    let mut signals = Signals::new([SIGWINCH, SIGTSTP, SIGCONT])?;
    for signal in FATAL_SIGNALS {
        signals.add_signal(signal)?;
    }
    #[cfg(target_os = "linux")]
    for signal in fatal_signals_of_linux() {
        // An emulator or a debugger may keep some of these for itself.
        let _ = signals.add_signal(signal);
    }

    thread::spawn(move || {
        for signal in signals.forever() {
            // Once the event loop has ended, there is nobody left to tell.
            let _ = sender.send(event_for(signal));
        }
    });
    Ok(())
}

/// Returns the further signals that would kill the process on Linux.
#[cfg(target_os = "linux")]
fn fatal_signals_of_linux() -> Vec<c_int> {
    let mut signals = vec![libc::SIGIO, libc::SIGPWR, libc::SIGSTKFLT];
    signals.extend(libc::SIGRTMIN()..=libc::SIGRTMAX());
    signals
}

fn event_for(signal: c_int) -> Event {
    match signal {
        SIGWINCH => Event::Wake,
        SIGTSTP => Event::Stop,
        SIGCONT => Event::Continued,
        _ => Event::End,
    }
}

/// Stops this process alone, as a SIGTSTP from outside asked. Returns when it is continued.
pub fn stop_this_process() -> io::Result<()> {
    // If the SIGCONT has come already, nobody will send another.
    if LAST_JOB_SIGNAL.load(Ordering::SeqCst) == SIGCONT as usize {
        return Ok(());
    }
    signal_hook::low_level::raise(SIGSTOP)
}

/// Does what Ctrl-Z does outside raw mode, and returns after `fg`.
///
/// The whole process group stops, because the shell may be waiting for a wrapper script and not for
/// this process. The signal is SIGTSTP with its default action, because the system discards that
/// when no shell could continue the group, as under `xterm -e`. Then this returns at once.
pub fn stop_process_group() -> io::Result<()> {
    with_default_action(SIGTSTP, || {
        kill_current_process_group(Signal::TSTP)?;
        Ok(())
    })
}

/// Runs `work` while `signal` has its default action, and then puts the handler back.
#[allow(
    unsafe_code,
    reason = "signal-hook cannot set its handler aside, and sigaction has no safe wrapper"
)]
fn with_default_action(signal: c_int, work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    // SAFETY: `sigaction` is a plain C struct, for which all zeros is a valid value.
    let mut default_action: libc::sigaction = unsafe { mem::zeroed() };
    default_action.sa_sigaction = libc::SIG_DFL;
    let mut handler = default_action;

    // SAFETY: Both pointers are to live values, and the default action runs no code of ours.
    if unsafe { libc::sigaction(signal, &default_action, &mut handler) } != 0 {
        return Err(io::Error::last_os_error());
    }
    let result = work();
    // SAFETY: `handler` is exactly what the system gave out above.
    if unsafe { libc::sigaction(signal, &handler, ptr::null_mut()) } != 0 {
        return Err(io::Error::last_os_error());
    }
    result
}
