//! Messages over TCP, each read with a deadline.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::Mutex;
use std::time::Duration;

use super::deadline::DeadlineReader;
use super::error::Refusal;
use super::limits::SILENCE;
use super::message::Message;
use crate::battle::cancel::Cancellable;
use crate::battle::sync::locked;

/// The most time that is spent on a caller's unread input when hanging up.
const DISCARD_FOR: Duration = Duration::from_millis(100);
/// The most of that input that is read.
const MOST_DISCARDED_BYTES: u64 = 1024 * 1024;

/// A connection that carries messages both ways.
pub struct Wire {
    reader: BufReader<DeadlineReader<TcpStream>>,
}

impl Wire {
    /// Sets up a socket for short messages that are each waited for.
    pub fn new(socket: TcpStream) -> io::Result<Wire> {
        // On some systems an accepted socket is non-blocking because its listener is.
        socket.set_nonblocking(false)?;
        socket.set_nodelay(true)?;
        socket.set_write_timeout(Some(SILENCE))?;
        Ok(Wire {
            reader: BufReader::new(DeadlineReader::new(socket)),
        })
    }

    /// Sends a message. A failure shows at the next read.
    pub fn send(&self, message: &Message) {
        write_message(self.socket(), message);
    }

    /// Returns the next message, if the whole of it comes `within` this time.
    pub fn receive(&mut self, within: Duration) -> Result<Message, Refusal> {
        self.reader.get_mut().allow(within);
        Message::read(&mut self.reader)
    }

    /// Returns a second handle to the connection, for sending while another thread receives.
    pub fn sender(&self) -> io::Result<WireSender> {
        let socket = self.socket().try_clone()?;
        Ok(WireSender(Mutex::new(socket)))
    }

    /// Closes the connection so that the last message arrives. Closing it with unread input would
    /// reset it, and lose that message.
    pub fn hang_up(mut self) {
        // If either step fails, the other side has gone already.
        let _ = self.socket().shutdown(Shutdown::Write);
        self.reader.get_mut().allow(DISCARD_FOR);
        let _ = io::copy(&mut self.reader.take(MOST_DISCARDED_BYTES), &mut io::sink());
    }

    fn socket(&self) -> &TcpStream {
        &self.reader.get_ref().socket
    }
}

/// The sending half of a [`Wire`]. Threads can share it, and their messages are never interleaved.
pub struct WireSender(Mutex<TcpStream>);

impl WireSender {
    /// Sends a message. A failure shows at the next read.
    pub fn send(&self, message: &Message) {
        write_message(&locked(&self.0), message);
    }
}

impl Cancellable for WireSender {
    /// Closes the whole connection, which also wakes the thread that is receiving.
    fn close(&self) {
        // It may be closed already.
        let _ = locked(&self.0).shutdown(Shutdown::Both);
    }
}

fn write_message(mut socket: &TcpStream, message: &Message) {
    let _ = socket.write_all(message.to_line().as_bytes());
}
