//! What can go wrong with a file. The wording is in `words`.

use std::io;
use std::path::{Path, PathBuf};

use crate::formats::import::LeftOut;
use crate::formats::table::Grouping;
use crate::game::{AverageError, ImpossibleGame, Name, NameError};

#[derive(Debug)]
pub enum Error {
    File {
        path: PathBuf,
        error_at: LocatedError,
    },
    NoConfigDir,
    /// One of the `unreadable` files may be the team that was meant.
    NoSuchTeam {
        asked: String,
        saved: Vec<Name>,
        unreadable: Vec<Error>,
    },
    NameTaken(Name),
    BotName(Name),
    BotExists(PathBuf),
}

impl Error {
    pub fn cause(&self) -> Option<&Cause> {
        match self {
            Error::File { error_at, .. } => Some(&error_at.cause),
            _ => None,
        }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(self.cause(), Some(Cause::Read(error)) if error.kind() == io::ErrorKind::NotFound)
    }
}

/// A fault in a text, before it is known which file the text came from.
#[derive(Debug)]
pub struct LocatedError {
    pub line: Option<usize>,
    pub cause: Cause,
}

impl LocatedError {
    pub fn in_file(self, path: &Path) -> Error {
        Error::File {
            path: path.to_owned(),
            error_at: self,
        }
    }
}

#[derive(Debug)]
pub enum Cause {
    Read(io::Error),
    Write(io::Error),
    /// Another copy of the app holds the lock, and does not let go.
    Busy,
    /// The file is no longer what it was when we read it.
    Changed,
    TooLarge {
        mebibytes: u64,
    },
    Binary,
    WebPage,
    UnknownEncoding,
    Empty,

    JsonCutShort,
    JsonSyntax {
        column: usize,
    },
    Newer {
        version: u64,
    },
    Missing(&'static str),
    Repeated(&'static str),
    WrongValue(&'static str),

    Name(NameError),
    /// The team was to be named after its file, and cannot be.
    FileName(NameError),
    Average {
        batter: String,
        text: String,
        error: AverageError,
    },
    BatterCount(usize),
    /// Another file in teams/ already holds a team of this name.
    SecondFileFor(Name),

    NoTable,
    NoNameColumn,
    NoAverageColumn,
    /// Either of these columns, counted from 1, could be the average.
    TwoAverages([usize; 2]),
    /// Both of these columns, counted from 1, hold names.
    TwoLineups([usize; 2]),
    ExtraCells,
    UnclosedQuote,
    MustChoose {
        by: Grouping,
        among: Vec<String>,
    },
    NotInTable {
        by: Grouping,
        asked: String,
        among: Vec<String>,
    },
    NoColumnFor(Grouping),
    NeedsPeople,
    NotPeople,
    NotInPeople(String),
    TooFewBatters {
        usable: usize,
        left_out: Vec<LeftOut>,
    },

    NotARecord,
    /// A record was to be written over some other file.
    InTheWay,
    TooLongToRecord,
    TooManyPitches {
        limit: usize,
    },
    Impossible(ImpossibleGame),
    ImpossibleTurn,
    ScoreMismatch,

    NotALeague,
    SettingChanged {
        option: &'static str,
        was: String,
        now: String,
    },
    ScriptChanged(String),
}

impl Cause {
    pub fn on_line(self, line: usize) -> LocatedError {
        LocatedError {
            line: Some(line),
            cause: self,
        }
    }

    pub fn in_file(self, path: &Path) -> Error {
        LocatedError::from(self).in_file(path)
    }
}

impl From<Cause> for LocatedError {
    fn from(cause: Cause) -> LocatedError {
        LocatedError { line: None, cause }
    }
}
