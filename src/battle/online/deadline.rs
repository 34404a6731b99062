//! Reading from a socket up to a deadline.

use std::io::{self, Read};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// The shortest timeout that is set on a socket, which does not accept a timeout of zero.
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(1);

/// The calls on a socket that a [`DeadlineReader`] makes. Systems differ in when they fail.
pub trait Socket: Read {
    /// Makes a read fail once it has waited for `timeout`.
    fn limit_reads(&self, timeout: Duration) -> io::Result<()>;

    /// Reads what has arrived already. If nothing has, it fails with `WouldBlock`.
    fn read_without_waiting(&mut self, buffer: &mut [u8]) -> io::Result<usize>;
}

impl Socket for TcpStream {
    fn limit_reads(&self, timeout: Duration) -> io::Result<()> {
        self.set_read_timeout(Some(timeout))
    }

    fn read_without_waiting(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.set_nonblocking(true)?;
        let result = self.read(buffer);
        // What was read must not be lost, even if the socket cannot be set back.
        let _ = self.set_nonblocking(false);
        result
    }
}

/// A socket whose reads share one deadline, so that one byte a second does not count as an answer.
pub struct DeadlineReader<S> {
    pub socket: S,
    /// `None` before one is set, and once it has passed.
    deadline: Option<Instant>,
}

impl<S> DeadlineReader<S> {
    /// Returns a reader whose reads time out at once, until it is given some time.
    pub fn new(socket: S) -> DeadlineReader<S> {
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

impl<S: Socket> Read for DeadlineReader<S> {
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
        match self.socket.limit_reads(timeout) {
            Ok(()) => self.socket.read(buffer),
            // macOS refuses to set a timeout on a connection that the other side has shut. Nothing
            // more can come then, but its last message may still be there to read.
            Err(_) => self.socket.read_without_waiting(buffer),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpListener;

    use super::*;

    /// A real socket that accepts no timeout, as on macOS once the other side has shut it.
    struct RefusesTimeouts(TcpStream);

    impl Read for RefusesTimeouts {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer)
        }
    }

    impl Socket for RefusesTimeouts {
        fn limit_reads(&self, _: Duration) -> io::Result<()> {
            Err(io::ErrorKind::InvalidInput.into())
        }

        fn read_without_waiting(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read_without_waiting(buffer)
        }
    }

    /// Returns a reader with a distant deadline, and the other end of its connection.
    fn connected_reader() -> (DeadlineReader<RefusesTimeouts>, TcpStream) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let other_end = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (socket, _) = listener.accept().unwrap();
        let mut reader = DeadlineReader::new(RefusesTimeouts(socket));
        reader.allow(Duration::from_secs(3600));
        (reader, other_end)
    }

    #[test]
    fn the_last_bytes_are_read_from_a_socket_that_refuses_a_timeout() {
        let (mut reader, mut other_end) = connected_reader();
        other_end.write_all(b"end").unwrap();
        drop(other_end);
        // This waits for the bytes to arrive, and leaves them unread.
        reader.socket.0.peek(&mut [0]).unwrap();

        let mut received = [0; 3];
        reader.read_exact(&mut received).unwrap();
        assert_eq!(&received, b"end");
    }

    #[test]
    fn a_socket_that_refuses_a_timeout_is_never_waited_on() {
        let (mut reader, _silent_end) = connected_reader();
        let error = reader.read(&mut [0]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WouldBlock);
    }
}
