//! Asking the terminal to report the mouse, and giving the mouse back.
//!
//! Errors are dropped, because the app is usable on a terminal that has no mouse.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::DisableMouseCapture;
use crossterm::execute;

/// crossterm's own command asks for every movement too, which would wake an idle app. These two
/// modes ask only for the buttons and the wheel, in the form that reaches any column.
#[cfg(unix)]
const REPORT_THE_MOUSE: crossterm::style::Print<&str> =
    crossterm::style::Print("\x1b[?1000h\x1b[?1006h");
#[cfg(windows)]
const REPORT_THE_MOUSE: crossterm::event::EnableMouseCapture = crossterm::event::EnableMouseCapture;

/// It is global for the panic hook's sake.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub fn take() {
    if !IS_TAKEN.swap(true, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), REPORT_THE_MOUSE);
    }
}

pub fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
    }
}
