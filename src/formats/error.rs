//! What can be wrong with the contents of a file. The wording is in `words`.

use super::{CountError, TableError};
use crate::game::real::IllegalEvent;
use crate::game::{AverageError, Half, ImpossibleGame, Name, NameError};

/// An error in a text, with its line if it has one. The store adds the file's path.
#[derive(Debug)]
pub struct LocatedError {
    pub line: Option<usize>,
    pub kind: ErrorKind,
}

/// What is wrong, grouped by the reader that found it.
#[derive(Debug)]
pub enum ErrorKind {
    Text(TextError),
    Json(JsonError),
    Team(TeamError),
    Table(TableError),
    Record(RecordError),
    EventFile(EventFileError),
    League(LeagueError),
}

/// Why some bytes are not a text that can be read.
#[derive(Debug)]
pub enum TextError {
    TooLarge {
        mebibytes: u64,
    },
    Binary,
    /// It is HTML or XML, and has no table.
    WebPage,
    UnknownEncoding,
    /// It is not in the encoding of this name, which was asked for.
    NotInEncoding(&'static str),
    /// It is an archive or an Office file of some other kind.
    NotAWorkbook,
    EncryptedWorkbook,
    DamagedWorkbook,
    UnpacksTooLarge {
        mebibytes: u64,
    },
    /// Its tables would take far more memory than a file of its size should.
    TooMuchInside,
    Empty,
}

/// Why a text is not the JSON that was expected. A `&str` is the name of a field.
#[derive(Debug)]
pub enum JsonError {
    CutShort,
    Syntax {
        column: usize,
    },
    /// A later release wrote the file.
    Newer {
        version: u64,
    },
    Missing(&'static str),
    Repeated(&'static str),
    WrongValue(&'static str),
}

/// Why a roster is not a team.
#[derive(Debug)]
pub enum TeamError {
    Name(NameError),
    /// The team was to be named after its file, and cannot be.
    FileName(NameError),
    Average {
        batter: String,
        text: String,
        error: AverageError,
    },
    /// There are this many batters, and not nine.
    BatterCount(usize),
    /// There are this many players on the bench, which is too many.
    BenchCount(usize),
    /// There are this many pitchers, which is too many.
    PitcherCount(usize),
    /// This player's position is not one that we know.
    Position(Name),
    /// This player's number is not one to three digits.
    Number(Name),
    /// A colour is not six hexadecimal digits.
    Colour,
    Count {
        owner: CountOwner,
        error: CountError,
    },
}

/// Whose counts they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CountOwner {
    Player(Name),
    /// All the pitchers together, at the plate.
    Pitchers,
    League,
}

/// Why a file is not the record of a game, or why a game cannot be recorded.
#[derive(Debug)]
pub enum RecordError {
    NotARecord,
    NotAnEventFile,
    /// It is neither a record nor an event file.
    NoGames,
    TooLongToRecord,
    TooManyPitches {
        limit: usize,
    },
    ImpossibleGame(ImpossibleGame),
    ImpossibleTurn,
    TooManyEvents {
        limit: usize,
    },
    /// This word is not in the notation of events.
    UnknownEvent(String),
    IllegalEvent {
        word: String,
        why: IllegalEvent,
    },
    IllegalLineup(IllegalEvent),
    /// A line of a scoresheet is no edit, undo or redo.
    DamagedEntry,
    /// The events run out in this half.
    EventsStopEarly(Half),
    ScoreMismatch,
}

/// Why a game in an event file cannot be read, besides what a [`RecordError`] can say.
#[derive(Debug)]
pub enum EventFileError {
    NoId,
    NoPlays,
    NoPitcher,
    /// The starters' places in the order skip or repeat a number.
    GapInOrder,
    TooManyGames {
        limit: usize,
    },
    TooManyPlayers {
        limit: usize,
    },
    /// The format has no line of this kind.
    UnknownLine(String),
    /// A line of this kind lacks a field, or has one that makes no sense.
    Malformed(String),
    /// The player with this id is not in the batting order.
    NotInOrder(String),
    /// A play is `stated` to be in one half, while the plays before it leave the game in another.
    WrongHalf {
        stated: Half,
        actual: Half,
        outs: u8,
    },
}

/// Returns as much of `word` as an error quotes.
pub(super) fn quoted(word: &str) -> String {
    const LONGEST: usize = 60;
    word.chars().take(LONGEST).collect()
}

/// Why a league cannot go on from a state file.
#[derive(Debug)]
pub enum LeagueError {
    NotALeague,
    SettingChanged {
        setting: LeagueSetting,
        was: String,
        now: String,
    },
    /// The script of this player is not what it was.
    ScriptChanged(String),
    /// Fewer games were asked for than each pairing has, which is this many.
    FewerGames(usize),
}

/// Something that must stay the same from the start of a league to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueSetting {
    Kind,
    Seed,
    Rounds,
    TimeLimit,
}

/// Lets `?` and `on_line` turn one reader's error into a [`LocatedError`].
macro_rules! locate {
    ($error:ident as $variant:ident) => {
        impl $error {
            /// Returns this error, placed on a line that counts from 1.
            pub fn on_line(self, line: usize) -> LocatedError {
                LocatedError {
                    line: Some(line),
                    kind: ErrorKind::$variant(self),
                }
            }
        }

        impl From<$error> for LocatedError {
            fn from(error: $error) -> LocatedError {
                LocatedError {
                    line: None,
                    kind: ErrorKind::$variant(error),
                }
            }
        }
    };
}

locate!(TextError as Text);
locate!(JsonError as Json);
locate!(TeamError as Team);
locate!(TableError as Table);
locate!(RecordError as Record);
locate!(EventFileError as EventFile);

impl From<LeagueError> for LocatedError {
    fn from(error: LeagueError) -> LocatedError {
        LocatedError {
            line: None,
            kind: ErrorKind::League(error),
        }
    }
}
