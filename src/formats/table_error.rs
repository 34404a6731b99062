//! What can be wrong with a table of players. The wording is in `words`.

use super::LeftOut;
use super::table::Grouping;

/// Why no roster can be taken from a table.
#[derive(Debug)]
pub enum TableError {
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
    /// The table of people has no player with this id.
    NotInPeople(String),
    TooFewBatters {
        usable: usize,
        left_out: Vec<LeftOut>,
    },
}
