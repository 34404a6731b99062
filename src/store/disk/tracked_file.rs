//! The one way to write a file.

use std::io;
use std::path::{Path, PathBuf};

use super::names::unused_path;
use super::read::read_bytes;
use super::{Durability, Fingerprint, replace, temporary};
use crate::formats::{LocatedError, SizeLimit, encoding};
use crate::store::{DiskError, Error};

/// A path, and what we last read from it or wrote to it.
///
/// It refuses to replace or remove anything else. So a file that cannot be parsed, that a later
/// release wrote, or that another program has changed is always left alone.
#[derive(Clone, Debug)]
pub struct TrackedFile {
    path: PathBuf,
    limit: SizeLimit,
    /// The contents that we know. `None` until the file is read or written.
    known: Option<Fingerprint>,
    has_written: bool,
}

impl TrackedFile {
    /// Tracks `path`, without looking at it yet.
    pub fn new(path: PathBuf, limit: SizeLimit) -> TrackedFile {
        TrackedFile {
            path,
            limit,
            known: None,
            has_written: false,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Returns a file with a name that is still free, such as `cup-2.json` beside `cup.json`.
    pub fn beside(&self) -> TrackedFile {
        TrackedFile::new(unused_path(&self.path), self.limit)
    }

    /// Returns what `parse` makes of the file's text, or `None` if there is no file. The contents
    /// count as known only if `parse` succeeds.
    pub fn read<T>(
        &mut self,
        parse: impl FnOnce(&str) -> Result<T, LocatedError>,
    ) -> Result<Option<T>, Error> {
        let Some(bytes) = self.bytes_on_disk()? else {
            self.known = None;
            return Ok(None);
        };
        let fingerprint = Fingerprint::of(&bytes);
        let value = encoding::decode(bytes)
            .and_then(|text| parse(&text.content))
            .map_err(|error| Error::content(&self.path, error))?;
        self.known = Some(fingerprint);
        Ok(Some(value))
    }

    /// Replaces the file with `text`, unless it holds something that we do not know.
    pub fn write(&mut self, text: &str, durability: Durability) -> Result<(), Error> {
        // A file over its limit could never be read again.
        self.limit
            .check(text.len() as u64)
            .map_err(|error| Error::content(&self.path, error))?;
        self.check_holds_nothing_unknown()?;
        let target = replace::resolve(&self.path).map_err(|error| self.cannot_write(error))?;
        if !self.has_written {
            temporary::remove_abandoned(replace::folder_of(&target));
        }
        replace::replace(&target, text.as_bytes(), durability)
            .map_err(|error| self.cannot_write(error))?;
        self.known = Some(Fingerprint::of(text));
        self.has_written = true;
        Ok(())
    }

    /// Removes the file, unless it holds something that we do not know.
    pub fn remove(&mut self) -> Result<(), Error> {
        self.check_holds_nothing_unknown()?;
        replace::remove(&self.path)?;
        self.known = None;
        Ok(())
    }

    /// Checks that a write would be allowed, without making one.
    pub fn check_writable(&self) -> Result<(), Error> {
        let target = replace::resolve(&self.path).map_err(|error| self.cannot_write(error))?;
        replace::prepare(&target).map_err(|error| self.cannot_write(error))?;
        Ok(())
    }

    /// Returns whether the file was there when we last read it, or we have written it since.
    pub fn is_known(&self) -> bool {
        self.known.is_some()
    }

    /// Returns whether something else has removed the file.
    pub fn was_removed(&self) -> bool {
        self.is_known() && !self.path.exists()
    }

    /// A file that is missing or empty passes, since it holds nothing to lose.
    fn check_holds_nothing_unknown(&self) -> Result<(), Error> {
        // A path that cannot be looked at is left for the write to report.
        let Ok(metadata) = self.path.metadata() else {
            return Ok(());
        };
        if metadata.is_dir() {
            return Err(self.cannot_write(io::ErrorKind::IsADirectory.into()));
        }
        if metadata.is_file() && metadata.len() == 0 {
            return Ok(());
        }
        let may_be_known = metadata.is_file() && metadata.len() <= self.limit.bytes();
        if may_be_known && self.bytes_on_disk()?.map(Fingerprint::of) == self.known {
            return Ok(());
        }
        Err(DiskError::Changed.at(&self.path))
    }

    fn bytes_on_disk(&self) -> Result<Option<Vec<u8>>, Error> {
        match read_bytes(&self.path, self.limit) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.is_not_found() => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn cannot_write(&self, error: io::Error) -> Error {
        DiskError::Write(error).at(&self.path)
    }
}
