//! Reading files and folders, never without a limit.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::formats::SizeLimit;
use crate::formats::encoding::{self, Text};
use crate::store::{DiskError, Error};

/// Returns the bytes of the file at `path`.
pub fn read_bytes(path: &Path, limit: SizeLimit) -> Result<Vec<u8>, Error> {
    let cannot_read = |error| DiskError::Read(error).at(path);
    let too_large = |error| Error::content(path, error);

    let file = open(path).map_err(cannot_read)?;
    let length = file.metadata().map_err(cannot_read)?.len();
    limit.check(length).map_err(too_large)?;

    // A pipe or a device has no length, so the reading is bounded too.
    let mut bytes = Vec::with_capacity(length as usize + 1);
    file.take(limit.bytes() + 1)
        .read_to_end(&mut bytes)
        .map_err(cannot_read)?;
    limit.check(bytes.len() as u64).map_err(too_large)?;
    Ok(bytes)
}

/// Returns the text of the file at `path`, in whichever encoding it has.
pub fn read_text(path: &Path, limit: SizeLimit) -> Result<Text, Error> {
    let bytes = read_bytes(path, limit)?;
    encoding::decode(bytes).map_err(|error| Error::content(path, error))
}

/// Opens without blocking, since a named pipe that nobody writes to would wait for ever.
#[cfg(unix)]
fn open(path: &Path) -> io::Result<File> {
    use rustix::fs::{Mode, OFlags};
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let file = rustix::fs::open(path, flags, Mode::empty())?;
    rustix::fs::fcntl_setfl(&file, OFlags::empty())?;
    Ok(file.into())
}

/// Checks for a folder first, since Windows would only say that permission is denied.
#[cfg(not(unix))]
fn open(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    File::open(path)
}

/// Returns the visible files with this extension, sorted. A folder that is not there has none.
pub fn list(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, Error> {
    let entries = match fs::read_dir(folder) {
        Ok(entries) => entries,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        Err(error) => return Err(DiskError::Read(error).at(folder)),
    };
    let mut paths = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if has_extension(&path, extension) && !is_hidden {
            paths.push(path);
        }
    }
    paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(paths)
}

/// Returns whether a file's name ends in `extension`, in any letter case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Returns a file's name without its folder and extension.
pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
