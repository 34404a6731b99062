//! Reading the keyboard and the mouse, and turning what comes into keys, pastes and gestures.
//!
//! `unix` reads bytes, which `decoder` makes sense of. `windows` reads the console's key records,
//! which `console_keys` makes sense of. Both end in `key_event` and `mouse_event`.

#[cfg(any(windows, test))]
mod console_keys;
#[cfg(unix)]
mod decoder;
mod key_event;
mod mouse_event;
#[cfg(unix)]
mod sequence;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::start_reading;
#[cfg(windows)]
pub use windows::start_reading;
