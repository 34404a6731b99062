//! The file that `--record` names.

use std::io;
use std::path::{Path, PathBuf};

use super::disk::Device;
use super::save::write_here_or_beside;
use super::{DiskError, Durability, Error, Save, SaveOutcome, Store, TrackedFile};
use crate::formats::{ErrorKind, JsonError, SizeLimit, record_kind};

/// A place for a game's record. It may replace an older record, and nothing else.
#[derive(Debug)]
pub struct RecordFile {
    destination: Destination,
    /// The record, until it is saved.
    unsaved: Option<String>,
    has_record: bool,
}

#[derive(Debug)]
enum Destination {
    File(TrackedFile),
    /// A pipe is held open from the check to the first write, or its reader would see it end.
    Device {
        path: PathBuf,
        open: Option<Device>,
    },
}

impl RecordFile {
    /// Checks that a record can be written to `path`. Call it before the game begins, so that
    /// nobody plays a game whose record has nowhere to go.
    pub fn claim(path: &Path) -> Result<RecordFile, Error> {
        let destination = match path.metadata() {
            Ok(metadata) if metadata.is_dir() => {
                return Err(DiskError::Write(io::ErrorKind::IsADirectory.into()).at(path));
            }
            Ok(metadata) if !metadata.is_file() => Destination::Device {
                path: path.to_owned(),
                open: Some(Device::open(path)?),
            },
            _ => Destination::File(claim_file(path)?),
        };
        Ok(RecordFile {
            destination,
            unsaved: None,
            has_record: false,
        })
    }

    /// Returns a place at `path` without checking it, for a game that has been played already. If
    /// it cannot be written, the save fails and can be tried again.
    pub fn unchecked(path: PathBuf) -> RecordFile {
        RecordFile {
            destination: Destination::File(TrackedFile::new(path, SizeLimit::LARGE)),
            unsaved: None,
            has_record: false,
        }
    }

    /// Sets the record that the next [`Save::save`] writes.
    pub fn set_text(&mut self, text: String) {
        self.unsaved = Some(text);
        self.has_record = true;
    }

    /// Returns whether it has been given a record, saved or not.
    pub fn has_record(&self) -> bool {
        self.has_record
    }
}

fn claim_file(path: &Path) -> Result<TrackedFile, Error> {
    let mut file = TrackedFile::new(path.to_owned(), SizeLimit::LARGE);
    if path.metadata().is_ok_and(|metadata| metadata.len() > 0) {
        let older_record = file.read(|text| record_kind::open(text).map(|(kind, _)| kind));
        if let Err(error) = older_record {
            let kind = error.content_kind();
            if matches!(kind, Some(ErrorKind::Json(JsonError::Newer { .. }))) {
                return Err(error);
            }
            return Err(DiskError::NotARecord.at(path));
        }
    }
    file.check_writable()?;
    Ok(file)
}

impl Save for RecordFile {
    fn save(&mut self, _: &Store) -> Result<SaveOutcome, Error> {
        let Some(text) = &self.unsaved else {
            return Ok(SaveOutcome::Saved);
        };
        let outcome = match &mut self.destination {
            Destination::File(file) => write_here_or_beside(file, text, Durability::Synced)?,
            Destination::Device { path, open } => {
                let device = match open.take() {
                    Some(device) => device,
                    None => Device::open(path)?,
                };
                device.write(text)?;
                SaveOutcome::Saved
            }
        };
        self.unsaved = None;
        Ok(outcome)
    }
}
