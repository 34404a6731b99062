//! How far a game has been watched, and the file that keeps that.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::formats::json::{self, FileFormat, UnknownFields};
use crate::formats::{ErrorKind, JsonError, LocatedError, SizeLimit};
use crate::store::{DiskError, Durability, Error, TrackedFile, disk};

const FORMAT: FileFormat = FileFormat { latest_version: 1 };

/// How far a game has been watched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bookmark {
    pub pitches: usize,
    /// Whether the board has moved on from a third out to the next half.
    pub sides_changed: bool,
    /// The stretches of pitches that the log sums up, in order.
    pub skipped: Vec<Range<usize>>,
    /// The most pitches that have been seen of a game that a person manages, while he is looking
    /// back. No order can be given before them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub furthest: Option<usize>,
}

impl Bookmark {
    /// Returns the most pitches that are known to have been seen.
    pub fn seen(&self) -> usize {
        self.pitches.max(self.furthest.unwrap_or(0))
    }
}

#[derive(Default, Serialize)]
struct BookmarkJson {
    #[serde(flatten)]
    bookmark: Bookmark,
    #[serde(flatten)]
    unknown: UnknownFields,
}

fn parse(text: &str) -> Result<BookmarkJson, LocatedError> {
    let object = json::open(text, FORMAT)?;
    let bookmark = Bookmark {
        pitches: object.value("pitches")?,
        sides_changed: object.value("sides_changed")?,
        skipped: object.value("skipped")?,
        furthest: object.value_if_present("furthest")?,
    };
    Ok(BookmarkJson {
        bookmark,
        unknown: object.unknown_fields(),
    })
}

/// The bookmark of one unfinished game.
pub struct BookmarkFile(TrackedFile);

impl BookmarkFile {
    /// Returns the bookmark file of the record at `record_path`.
    pub fn beside(record_path: &Path) -> BookmarkFile {
        BookmarkFile(TrackedFile::new(
            record_path.with_extension("bookmark"),
            SizeLimit::SMALL,
        ))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Returns the place. A bookmark that is missing or damaged gives the start of the game, since
    /// bookmarks are not synced and a power cut can leave one cut short.
    pub fn read(&mut self) -> Result<Bookmark, Error> {
        match self.0.read(parse) {
            Ok(contents) => Ok(contents.unwrap_or_default().bookmark),
            Err(error) if is_damage(&error) => Ok(Bookmark::default()),
            Err(error) => Err(error),
        }
    }

    /// Writes the place. The file is read first, because another window may be showing the same
    /// game, and the place that was watched last is the one to keep.
    pub fn write(&mut self, bookmark: &Bookmark) -> Result<(), Error> {
        let mut contents = self.read_or_set_aside()?;
        contents.bookmark = bookmark.clone();
        self.0
            .write(&json::to_text(1, &contents), Durability::Unsynced)
    }

    /// Writes the place in a game that a person manages. If another window has seen further, this
    /// place counts as looking back, so that no decision is taken back.
    pub fn write_managed(&mut self, bookmark: &Bookmark) -> Result<(), Error> {
        let seen = self.read()?.seen().max(bookmark.seen());
        self.write(&Bookmark {
            furthest: (seen > bookmark.pitches).then_some(seen),
            ..bookmark.clone()
        })
    }

    /// Removes the bookmark, and any damaged one that was set aside.
    pub fn remove(&mut self) -> Result<(), Error> {
        self.read_or_set_aside()?;
        self.0.remove()?;
        disk::remove(&self.set_aside_path())
    }

    fn read_or_set_aside(&mut self) -> Result<BookmarkJson, Error> {
        match self.0.read(parse) {
            Ok(contents) => Ok(contents.unwrap_or_default()),
            Err(error) if is_damage(&error) => {
                let aside = disk::unused_path(&self.set_aside_path());
                fs::rename(self.path(), aside)
                    .map_err(|error| DiskError::Write(error).at(self.path()))?;
                Ok(BookmarkJson::default())
            }
            Err(error) => Err(error),
        }
    }

    fn set_aside_path(&self) -> PathBuf {
        self.path().with_extension("damaged")
    }
}

/// A bookmark from a later release is not damaged, and neither is one that could not be opened.
fn is_damage(error: &Error) -> bool {
    match error.content_kind() {
        Some(ErrorKind::Json(JsonError::Newer { .. })) | None => false,
        Some(_) => true,
    }
}
