//! A worker's replies to the app. If one cannot be written the app is gone, and the worker exits.

use std::io::{self, BufWriter, Stdout, Write};
use std::process::exit;
use std::sync::{LazyLock, Mutex};

use super::protocol::{REPLY_BUFFER_BYTES, WorkerReply};
use crate::battle::event::BattleEvent;
use crate::battle::fault::PlayerFault;
use crate::battle::sync::locked;

/// The one buffer of all the worker's threads, so that a fatal fault from the watchdog comes after
/// every event that went before it.
static OUTPUT: LazyLock<Mutex<BufWriter<Stdout>>> =
    LazyLock::new(|| Mutex::new(BufWriter::with_capacity(REPLY_BUFFER_BYTES, io::stdout())));

/// Adds a reply to the buffer.
pub fn send(reply: &WorkerReply) {
    if write_line(&mut *locked(&OUTPUT), reply).is_err() {
        exit(0);
    }
}

/// Adds an event to the buffer.
pub fn send_event(event: BattleEvent) {
    send(&WorkerReply::Event(event));
}

/// Writes out the buffer.
pub fn flush() {
    if locked(&OUTPUT).flush().is_err() {
        exit(0);
    }
}

/// Tells the app of a fault that cannot be recovered from, and ends the worker.
pub fn exit_with_fault(fault: Box<PlayerFault>) -> ! {
    send(&WorkerReply::Fatal(fault));
    flush();
    exit(0)
}

fn write_line(output: &mut impl Write, reply: &WorkerReply) -> io::Result<()> {
    serde_json::to_writer(&mut *output, reply)?;
    output.write_all(b"\n")
}
