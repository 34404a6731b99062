//! What a person may say about an import, besides which file to read.

use std::path::PathBuf;

use crate::formats::encoding::TextEncoding;
use crate::formats::table::Filter;
use crate::game::Name;

/// The answers to whatever a file leaves open. The default gives none.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The team's name, in place of the one in the file.
    pub name: Option<Name>,
    /// The starter's name, in place of the one in the file.
    pub pitcher: Option<Name>,
    pub filter: Filter,
    /// The name or the number of the sheet that has the batters.
    pub sheet: Option<String>,
    /// The encoding of the tables, in place of the one that they seem to be in.
    pub encoding: Option<TextEncoding>,
    /// The Lahman table that turns player ids into names.
    pub people: Option<PathBuf>,
    pub pitching: Option<PitchingTable>,
}

/// Where the table of a team's pitchers is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitchingTable {
    pub path: PathBuf,
    /// The name or the number of its sheet.
    pub sheet: Option<String>,
}
