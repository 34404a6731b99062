//! Reading a Unix terminal.
//!
//! crossterm's reader does not say which keys came together, waits for ever for the end of a paste,
//! and spins once the window has closed (crossterm #793). So a thread of our own makes plain
//! blocking reads. It does not use `poll`, which on macOS does not work on every terminal device.

use std::io;
use std::sync::mpsc::SendError;
use std::thread;
use std::time::{Duration, Instant};

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::{Errno, ioctl_fionread};

use super::decoder::Decoder;
use crate::ui::terminal::events::{Event, EventSender};

/// The most that a terminal hands over in one read.
const READ_BYTES: usize = 4096;

/// The pause between two looks for the rest of a sequence or a paste.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1);

/// Starts sending the terminal's input as events, and [`Event::End`] when the window closes.
///
/// The thread is never joined, because a blocking read cannot be cancelled.
pub fn start_reading(events: EventSender) {
    thread::spawn(move || read_until_closed(&events));
}

/// Sends the events of each read, until the window closes or nobody listens.
///
/// A closed window shows as the end of the file or as an error. SIGHUP is not enough, because it
/// goes to the session's leader, which may not pass it on.
fn read_until_closed(events: &EventSender) -> Result<(), SendError<Event>> {
    let mut decoder = Decoder::default();
    let mut buffer = [0; READ_BYTES];
    while let Ok(length @ 1..) = blocking_read(&mut buffer) {
        for event in decoder.feed(&buffer[..length]) {
            events.send(event)?;
        }
        if let Some(timeout) = decoder.timeout()
            && is_silent_for(timeout)
            && let Some(event) = decoder.time_out()
        {
            events.send(event)?;
        }
    }
    events.send(Event::End)
}

/// Reads standard input once, without the buffer and the lock of [`io::Stdin`].
fn blocking_read(buffer: &mut [u8]) -> io::Result<usize> {
    let input = io::stdin();
    loop {
        match rustix::io::read(&input, &mut *buffer) {
            Ok(length) => return Ok(length),
            Err(Errno::INTR) => {}
            // Another program has left the terminal non-blocking. Shells mend it in the same way.
            Err(Errno::AGAIN) => fcntl_setfl(&input, fcntl_getfl(&input)? - OFlags::NONBLOCK)?,
            Err(error) => return Err(error.into()),
        }
    }
}

/// Waits for more input, and returns whether `timeout` passed without any.
fn is_silent_for(timeout: Duration) -> bool {
    let began = Instant::now();
    // An error is left for the next read to find.
    while let Ok(0) = ioctl_fionread(io::stdin()) {
        if began.elapsed() >= timeout {
            return true;
        }
        thread::sleep(BETWEEN_LOOKS);
    }
    false
}
