//! Reading within a limit, and writing so that a crash leaves the old file or the new one.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cause, Error};
use crate::formats::encoding::{self, Text};

/// The most that a kind of file may hold, in MiB.
#[derive(Clone, Copy, Debug)]
pub struct Limit(u64);

impl Limit {
    /// A team, a script or the settings.
    pub const SMALL: Limit = Limit(1);
    /// A stat table or a record.
    pub const LARGE: Limit = Limit(128);

    pub const fn bytes(self) -> u64 {
        self.0 << 20
    }

    pub fn check(self, length: u64) -> Result<(), Cause> {
        if length > self.bytes() {
            Err(Cause::TooLarge { mebibytes: self.0 })
        } else {
            Ok(())
        }
    }
}

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>, Error> {
    let within_limit = || {
        let file = open(path).map_err(Cause::Read)?;
        let length = file.metadata().map_err(Cause::Read)?.len();
        limit.check(length)?;
        // A pipe or a device has no length, so the reading is bounded too.
        let mut bytes = Vec::with_capacity(length as usize + 1);
        file.take(limit.bytes() + 1)
            .read_to_end(&mut bytes)
            .map_err(Cause::Read)?;
        limit.check(bytes.len() as u64).map(|()| bytes)
    };
    within_limit().map_err(|cause| cause.in_file(path))
}

pub fn read_text(path: &Path, limit: Limit) -> Result<Text, Error> {
    encoding::decode(read(path, limit)?).map_err(|error_at| error_at.in_file(path))
}

/// Opening a named pipe that nobody writes to would otherwise wait for ever.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};
    let file = rustix::fs::open(
        path,
        OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC,
        Mode::empty(),
    )?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// Turns a file that is not there into `None`.
pub fn if_present<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.is_not_found() => Ok(None),
        other => other.map(Some),
    }
}

/// The visible files with this extension, sorted. A folder that is not there has none.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    let entries =
        if_present(fs::read_dir(folder).map_err(|error| Cause::Read(error).in_file(folder)))?;
    let mut paths: Vec<PathBuf> = (entries.into_iter().flatten().flatten())
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| {
            path.extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        })
        .collect();
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// A file's name without its folder and extension.
pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Writes a file that survives a power cut.
pub fn write(path: &Path, contents: &str) -> Result<(), Error> {
    replace(path, contents, File::sync_all).map_err(|error| Cause::Write(error).in_file(path))
}

/// Writes a file that survives a kill, without waiting for the disk: for what is saved on every key.
pub fn write_unsynced(path: &Path, contents: &str) -> Result<(), Error> {
    replace(path, contents, |_| Ok(())).map_err(|error| Cause::Write(error).in_file(path))
}

fn replace(path: &Path, contents: &str, flush: fn(&File) -> io::Result<()>) -> io::Result<()> {
    // Renaming over a symlink would replace the link, not the file that it names.
    let target = fs::canonicalize(path).or_else(|_| {
        let not_yet_made = fs::read_link(path).map(|link| path.with_file_name("").join(link));
        std::path::absolute(not_yet_made.as_deref().unwrap_or(path))
    })?;
    let existing = fs::metadata(&target).ok();
    match &existing {
        // A device or a pipe, such as /dev/stdout, is written to, never replaced.
        Some(found) if !found.is_file() => return fs::write(&target, contents),
        Some(found) if found.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(found) = existing {
        temporary.as_file().set_permissions(found.permissions())?;
    }
    temporary.as_file_mut().write_all(contents.as_bytes())?;
    flush(temporary.as_file())?;
    temporary.persist(&target)?;
    Ok(())
}

/// Removes a file. One that is already gone is no fault.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Cause::Write(error).in_file(path))
        }
        _ => Ok(()),
    }
}

/// An exclusive lock between processes, released on drop or when the process dies.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Gives up after five seconds: the holder may be suspended.
    pub fn wait_for(path: &Path) -> Result<Lock, Error> {
        let folder = path.parent().unwrap_or(path);
        let file = fs::create_dir_all(folder)
            .and_then(|()| {
                File::options()
                    .create(true)
                    .append(true)
                    .read(true)
                    .open(path)
            })
            .map_err(|error| Cause::Write(error).in_file(folder))?;
        for _ in 0..1000 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                // Some network file systems have no locks. Saving without one beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Lock { _file: file }),
            }
        }
        Err(Cause::Busy.in_file(folder))
    }
}

/// FNV-1a of some bytes: tells contents apart, and is the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: impl AsRef<[u8]>) -> Fingerprint {
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Fingerprint(bytes.as_ref().iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    pub fn short(self) -> String {
        format!("{:08x}", (self.0 ^ self.0 >> 32) as u32)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn saving_goes_through_a_symlink() {
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        std::os::unix::fs::symlink(&real, &link).unwrap();
        write(&link, "first")
            .and_then(|()| write(&link, "new"))
            .unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(real).unwrap(), "new");
    }

    #[test]
    fn an_endless_file_is_cut_off_at_the_limit() {
        let error = read(Path::new("/dev/zero"), Limit::SMALL).unwrap_err();
        assert!(matches!(
            error.cause(),
            Some(Cause::TooLarge { mebibytes: 1 })
        ));
    }
}
