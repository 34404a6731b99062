//! Reading the keyboard, and turning what comes into keys and pastes.
//!
//! `unix` reads bytes, which `decoder` makes sense of. `windows` reads the console's key records,
//! which `console_keys` makes sense of. Both use `key_event` to say which key a press is.

#[cfg(any(windows, test))]
mod console_keys;
#[cfg(unix)]
mod decoder;
mod key_event;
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
