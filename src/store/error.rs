//! What can go wrong with a file. The wording is in `words`.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::{ErrorKind, LocatedError};
use crate::game::Name;

/// Why the store could not do what was asked.
#[derive(Debug)]
pub enum Error {
    /// The file could not be read or written.
    Disk {
        path: PathBuf,
        error: DiskError,
    },
    /// The file was read, and something in it is wrong.
    Content {
        path: PathBuf,
        error: LocatedError,
    },
    NoConfigDir,
    /// No team is called `asked`. One of the `unreadable` files may be the team that was meant.
    NoSuchTeam {
        asked: String,
        searched: Searched,
        saved: Vec<Name>,
        nearest: Vec<Name>,
        unreadable: Vec<Error>,
    },
    /// `asked` fits all these teams of the almanac. One of the `nearest` saved teams, or of the
    /// `unreadable` files, may have been meant instead.
    SeveralTeams {
        asked: String,
        built_in: Vec<Name>,
        nearest: Vec<Name>,
        unreadable: Vec<Error>,
    },
    NameTaken(Name),
    /// No season is called `asked`. One of the `unreadable` files may be the one that was meant.
    NoSuchSeason {
        asked: String,
        saved: Vec<Name>,
        unreadable: Vec<Error>,
    },
    SeasonNameTaken(Name),
    /// Another file already holds the team that this one does.
    SecondFileFor {
        path: PathBuf,
        name: Name,
    },
    /// This cannot be the name of a bot's file.
    BotName(Name),
    BotExists(PathBuf),
}

/// Why a file could not be read or written.
#[derive(Debug)]
pub enum DiskError {
    Read(io::Error),
    Write(io::Error),
    /// Another copy of the app holds the lock, and does not let go.
    Busy,
    /// The file is not what it was when it was read.
    Changed,
    /// A record was to be written over some other file.
    NotARecord,
    /// The path is a pipe, and no program reads from it.
    #[cfg_attr(not(unix), expect(dead_code))]
    NoReader,
}

impl DiskError {
    /// Returns this error for the file at `path`.
    pub fn at(self, path: &Path) -> Error {
        Error::Disk {
            path: path.to_owned(),
            error: self,
        }
    }
}

impl Error {
    /// Returns the error for something that is wrong in the file at `path`.
    pub fn content(path: &Path, error: impl Into<LocatedError>) -> Error {
        Error::Content {
            path: path.to_owned(),
            error: error.into(),
        }
    }

    /// Returns what is wrong in the file, if the error is about its contents.
    pub fn content_kind(&self) -> Option<&ErrorKind> {
        match self {
            Error::Content { error, .. } => Some(&error.kind),
            _ => None,
        }
    }

    /// Returns the file that the error is about, if it is about one.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Error::Disk { path, .. }
            | Error::Content { path, .. }
            | Error::SecondFileFor { path, .. } => Some(path),
            _ => None,
        }
    }

    pub fn is_not_found(&self) -> bool {
        match self {
            Error::Disk {
                error: DiskError::Read(error),
                ..
            } => error.kind() == io::ErrorKind::NotFound,
            _ => false,
        }
    }

    /// Returns whether a file was left alone because something else had changed it.
    pub fn is_changed(&self) -> bool {
        matches!(
            self,
            Error::Disk {
                error: DiskError::Changed,
                ..
            }
        )
    }
}

/// Where a team was looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Searched {
    SavedTeams,
    /// Among the saved teams, the files and the almanac.
    Everywhere,
}
