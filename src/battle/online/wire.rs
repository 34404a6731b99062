//! Messages over TCP, each read with a deadline.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use super::SILENCE;
use super::message::{self, Message, Refusal};

/// A deadline for a whole message, so that one byte a second does not count as an answer.
struct Timed {
    stream: TcpStream,
    /// `None` once it has passed.
    deadline: Option<Instant>,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self
            .deadline
            .ok_or(io::ErrorKind::TimedOut)?
            .saturating_duration_since(Instant::now());
        // There is one more read after the deadline, for what came while we were suspended.
        self.deadline = self.deadline.filter(|_| !left.is_zero());
        self.stream
            .set_read_timeout(Some(left.max(Duration::from_millis(1))))?;
        self.stream.read(buffer)
    }
}

pub struct Wire(BufReader<Timed>);

/// A failure shows at the next read.
pub fn send(mut stream: &TcpStream, message: &Message) {
    let _ = stream.write_all(message::to_line(message).as_bytes());
}

impl Wire {
    pub fn new(stream: TcpStream) -> io::Result<Wire> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        Ok(Wire(BufReader::new(Timed {
            stream,
            deadline: None,
        })))
    }

    pub fn send(&self, message: &Message) {
        send(&self.0.get_ref().stream, message);
    }

    /// A second handle, for writing while another thread reads.
    pub fn writer(&self) -> io::Result<TcpStream> {
        self.0.get_ref().stream.try_clone()
    }

    pub fn receive(&mut self, within: Duration) -> Result<Message, Refusal> {
        self.0.get_mut().deadline = Some(Instant::now() + within);
        message::read(&mut self.0)
    }

    /// Closing with unread input would reset the connection, and lose the last message.
    pub fn hang_up(mut self) {
        let _ = self.0.get_ref().stream.shutdown(Shutdown::Write);
        self.0.get_mut().deadline = Some(Instant::now() + Duration::from_millis(100));
        let _ = io::copy(&mut self.0.take(1 << 20), &mut io::sink());
    }
}
