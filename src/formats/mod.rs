//! Bytes in, values out, and no disk: text encodings, JSON files and stat tables.

pub mod almanac;
pub mod classic_record;
pub mod count_keys;
pub mod document;
pub mod encoding;
mod error;
pub mod import;
pub mod json;
pub mod notation;
mod notes;
mod partial_team;
pub mod possible_counts;
pub mod real_record;
pub mod record;
pub mod record_kind;
pub mod retrosheet;
pub mod scoresheet;
pub mod season_file;
mod size_limit;
pub mod table;
mod table_error;
pub mod team_file;

pub use error::{
    CountOwner, ErrorKind, EventFileError, JsonError, LeagueError, LeagueSetting, LocatedError,
    RecordError, TeamError, TextError,
};
pub use notes::{ChosenBy, HeldAverage, ImportNote, LeagueSource, LeftOut, LeftOutReason};
pub use partial_team::{PartialTeam, UnknownEntryFields, UnknownTeamFields};
pub use possible_counts::CountError;
pub use size_limit::SizeLimit;
pub use table_error::{Misfit, TableError};
