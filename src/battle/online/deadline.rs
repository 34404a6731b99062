//! Reading from a socket up to a deadline.

use std::io::{self, Read};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// The shortest timeout that is set on a socket, which does not accept a timeout of zero.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(1);

/// A socket whose reads share one deadline, so that one byte a second does not count as an answer.
pub struct DeadlineReader {
    pub socket: TcpStream,
    /// `None` before one is set, and once it has passed.
    deadline: Option<Instant>,
}

impl DeadlineReader {
    /// Returns a reader whose reads time out at once, until it is given some time.
    pub fn new(socket: TcpStream) -> DeadlineReader {
        DeadlineReader {
            socket,
            deadline: None,
        }
    }

    /// Sets the deadline to `time` from now.
    pub fn allow(&mut self, time: Duration) {
        self.deadline = Some(Instant::now() + time);
    }
}

impl Read for DeadlineReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(deadline) = self.deadline else {
            return Err(io::ErrorKind::TimedOut.into());
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        if time_left.is_zero() {
            // This one read is still made, for what came while this process was suspended.
            self.deadline = None;
        }
        let timeout = time_left.max(SHORTEST_TIMEOUT);
        self.socket.set_read_timeout(Some(timeout))?;
        self.socket.read(buffer)
    }
}
