//! A row of counts, any of which may be unknown.

use std::fmt;

use crate::error::Error;
use crate::table::Row;

/// The columns that are kept from a file, in the order in which the data file has them.
pub type Columns = &'static [&'static str];

pub const BATTING: Columns = &[
    "G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "HBP", "SO", "SB", "CS", "SF", "SH",
];
pub const PITCHING: Columns = &[
    "G", "GS", "W", "L", "SV", "IPouts", "BFP", "H", "ER", "HR", "BB", "HBP", "SO",
];
pub const POSITIONS: Columns = &[
    "G_c", "G_1b", "G_2b", "G_3b", "G_ss", "G_lf", "G_cf", "G_rf", "G_dh",
];

/// Each column's name, with its count if that is known.
#[derive(Clone)]
pub struct Counts(Vec<(&'static str, Option<u32>)>);

impl Counts {
    pub fn unknown(columns: Columns) -> Counts {
        Counts(columns.iter().map(|&column| (column, None)).collect())
    }

    pub fn read(row: &Row, columns: Columns) -> Result<Counts, Error> {
        let mut counts = Vec::new();
        for &column in columns {
            counts.push((column, row.count(column)?));
        }
        Ok(Counts(counts))
    }

    pub fn get(&self, column: &str) -> Option<u32> {
        self.0.iter().find(|(name, _)| *name == column)?.1
    }

    pub fn set(&mut self, column: &str, value: Option<u32>) {
        for (name, count) in &mut self.0 {
            if *name == column {
                *count = value;
            }
        }
    }

    /// Returns the sum of those of these columns that are known.
    pub fn sum_of(&self, columns: &[&str]) -> u32 {
        columns.iter().filter_map(|column| self.get(column)).sum()
    }

    /// Adds another stint. A count that either stint lacks is unknown for the season.
    pub fn add_stint(&mut self, stint: &Counts) {
        for (column, count) in &mut self.0 {
            *count = count.zip(stint.get(column)).map(|(old, new)| old + new);
        }
    }
}

/// Writes the counts with tabs between them, and nothing for an unknown one.
impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cells: Vec<String> = self.0.iter().map(|&(_, count)| cell(count)).collect();
        formatter.write_str(&cells.join("\t"))
    }
}

/// Returns a count as the data file writes it.
pub fn cell(count: Option<u32>) -> String {
    count.map(|count| count.to_string()).unwrap_or_default()
}
