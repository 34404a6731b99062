//! Writing to a device or a pipe, such as /dev/stdout, which is written to and never replaced.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::store::{DiskError, Error};

const PAUSE: Duration = Duration::from_millis(5);

/// An open device or pipe. Nothing here waits for ever on the program at its other end.
#[derive(Debug)]
pub struct Device {
    path: PathBuf,
    file: File,
}

impl Device {
    /// Opens `path` for writing.
    #[cfg(unix)]
    pub fn open(path: &Path) -> Result<Device, Error> {
        use rustix::fs::{Mode, OFlags};
        use rustix::io::Errno;

        // A script may start us and the reader together.
        const WAIT_FOR_READER: Duration = Duration::from_secs(1);
        let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::CLOEXEC | OFlags::NOCTTY;
        let began = Instant::now();
        loop {
            match rustix::fs::open(path, flags, Mode::empty()) {
                Ok(file) => {
                    return Ok(Device {
                        path: path.to_owned(),
                        file: file.into(),
                    });
                }
                Err(Errno::NXIO) if began.elapsed() < WAIT_FOR_READER => thread::sleep(PAUSE),
                Err(Errno::NXIO) => return Err(DiskError::NoReader.at(path)),
                Err(error) => return Err(DiskError::Write(error.into()).at(path)),
            }
        }
    }

    /// Opens `path` for writing.
    #[cfg(not(unix))]
    pub fn open(path: &Path) -> Result<Device, Error> {
        match File::options().write(true).open(path) {
            Ok(file) => Ok(Device {
                path: path.to_owned(),
                file,
            }),
            Err(error) => Err(DiskError::Write(error).at(path)),
        }
    }

    /// Writes `text` and closes the device. It gives up if the reader stops taking any.
    pub fn write(mut self, text: &str) -> Result<(), Error> {
        const LONGEST_STALL: Duration = Duration::from_secs(5);
        let mut rest = text.as_bytes();
        let mut last_progress = Instant::now();
        while !rest.is_empty() {
            match self.file.write(rest) {
                Ok(written @ 1..) => {
                    rest = &rest[written..];
                    last_progress = Instant::now();
                }
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => {
                    return Err(DiskError::Write(error).at(&self.path));
                }
                Ok(_) | Err(_) => {
                    if last_progress.elapsed() > LONGEST_STALL {
                        return Err(DiskError::Write(io::ErrorKind::TimedOut.into()).at(&self.path));
                    }
                    thread::sleep(PAUSE);
                }
            }
        }
        Ok(())
    }
}
