//! Reading a Unix terminal.
//!
//! crossterm's reader does not say which keys came together, waits for ever for the end of a paste,
//! and spins once the window has closed (crossterm #793). So one thread makes plain blocking reads,
//! and another decodes them and keeps the time. Neither uses `poll`, which on macOS does not work
//! on every terminal device.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SendError, SyncSender, sync_channel};
use std::thread;

use rustix::fs::{OFlags, fcntl_getfl, fcntl_setfl};
use rustix::io::Errno;

use super::decoder::Decoder;
use crate::ui::terminal::events::{Event, EventSender};

/// The most that a terminal hands over in one read.
const READ_BYTES: usize = 4096;

/// How many reads may wait for the decoder.
const MOST_WAITING_READS: usize = 16;

/// Starts sending the terminal's input as events, and [`Event::End`] when the window closes.
///
/// The threads are never joined, because a blocking read cannot be cancelled.
pub fn start_reading(events: EventSender) {
    let (sender, reads) = sync_channel(MOST_WAITING_READS);
    thread::spawn(move || read_until_closed(&sender));
    thread::spawn(move || decode_reads(&reads, &events));
}

/// Sends the bytes of each read, until the window closes or nobody listens.
///
/// A closed window shows as the end of the file or as an error. SIGHUP is not enough, because it
/// goes to the session's leader, which may not pass it on.
fn read_until_closed(reads: &SyncSender<Vec<u8>>) -> Result<(), SendError<Vec<u8>>> {
    let mut buffer = [0; READ_BYTES];
    while let Ok(length @ 1..) = blocking_read(&mut buffer) {
        reads.send(buffer[..length].to_vec())?;
    }
    Ok(())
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

/// Sends the events of each read, until the reads end or nobody listens.
fn decode_reads(reads: &Receiver<Vec<u8>>, events: &EventSender) -> Result<(), SendError<Event>> {
    let mut decoder = Decoder::default();
    loop {
        let read = match decoder.timeout() {
            Some(timeout) => reads.recv_timeout(timeout),
            None => reads.recv().map_err(RecvTimeoutError::from),
        };
        match read {
            Ok(bytes) => {
                for event in decoder.feed(&bytes) {
                    events.send(event)?;
                }
            }
            Err(RecvTimeoutError::Timeout) => {
                if let Some(event) = decoder.time_out() {
                    events.send(event)?;
                }
            }
            Err(RecvTimeoutError::Disconnected) => return events.send(Event::End),
        }
    }
}
