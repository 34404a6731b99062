//! Bytes in, values out, and no disk: text encodings, JSON files and stat tables.

pub mod almanac;
pub mod classic_record;
pub mod encoding;
mod error;
pub mod import;
pub mod json;
mod notes;
pub mod record_kind;
mod roster;
mod size_limit;
pub mod table;
pub mod team_file;

pub use error::{
    ErrorKind, JsonError, LeagueError, LeagueSetting, LocatedError, RecordError, TableError,
    TeamError, TextError,
};
pub use notes::{ImportNote, LeftOut, LeftOutReason};
pub use roster::{Roster, UnknownTeamFields};
pub use size_limit::SizeLimit;
