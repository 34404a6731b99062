//! What can be wrong with a table of players. The wording is in `words`.

use super::table::{Grouping, TableKind};
use super::{ImportNote, LeftOut};

/// Why no roster can be taken from a table.
#[derive(Debug)]
pub enum TableError {
    NoTable,
    NoNameColumn,
    NoAverageColumn,
    /// The lines have several figures each, and nothing says which is which.
    NeedsHeader,
    /// Batters were wanted, and it is a table of pitchers.
    Pitchers,
    /// Pitchers were wanted, and it is no table of them.
    NotPitchers,
    /// It is a table of pitchers, in which nobody has pitched.
    NoPitchers,
    /// The cells under this heading, such as `example`, are not what it promises.
    HeaderDoesNotFit {
        heading: String,
        example: String,
        misfit: Misfit,
    },
    /// This player has a row for each game, and no counts to add up.
    GamesWithoutCounts(String),
    /// In an exported team, the cell under this heading holds something that it cannot.
    WrongCell {
        heading: String,
        text: String,
    },
    RowTooLong {
        kibibytes: usize,
    },
    /// The error is in this one of several sheets.
    InSheet {
        sheet: String,
        error: Box<TableError>,
    },
    MustChooseSheet {
        kind: TableKind,
        among: Vec<String>,
    },
    NoSuchSheet {
        asked: String,
        among: Vec<String>,
    },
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
    /// The table of people has no player with this id.
    NotInPeople(String),
    TooFewBatters {
        usable: usize,
        /// The notes that tell why there are fewer batters than rows.
        causes: Vec<ImportNote>,
        left_out: Vec<LeftOut>,
    },
}

/// How the cells of a column fail their heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    NotCounts,
    NotNames,
    NotInnings,
    HitsOverAtBats,
    FewerThanExtraBaseHits,
    /// The averages are not those of the hits and at-bats beside them.
    NotHitsOverAtBats,
}
