//! Taking turns with other copies of the app.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use crate::store::{DiskError, Error};

/// An exclusive lock between processes. It is released on drop, or when the process dies.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Locks the file at `path`, and gives up after `longest_wait`.
    pub fn acquire(path: &Path, longest_wait: Duration) -> Result<Lock, Error> {
        let folder = path.parent().unwrap_or(path);
        if !path.exists() {
            fs::create_dir_all(folder).map_err(|error| DiskError::Write(error).at(folder))?;
        }
        let file = open(path).map_err(|error| DiskError::Write(error).at(path))?;
        let began = Instant::now();
        // Any other error means a file system without locks, where saving still beats not saving.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() > longest_wait {
                return Err(DiskError::Busy.at(folder));
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Lock { _file: file })
    }
}

fn open(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)
}
