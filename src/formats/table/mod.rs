//! Rosters as tables: spreadsheets, exports of stats sites, and plain lines.

mod cells;
mod export;
mod header;
mod layout;
mod loose;
mod people;
mod rows;
mod select;

pub use cells::average;
pub use export::to_csv;
pub use people::People;
pub use rows::Table;

/// A column that divides a league-wide table into rosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Team,
    Year,
}

/// The part of a league-wide table to read.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub team: Option<String>,
    pub year: Option<String>,
}

impl Filter {
    pub fn set(&mut self, grouping: Grouping, value: String) {
        match grouping {
            Grouping::Team => self.team = Some(value),
            Grouping::Year => self.year = Some(value),
        }
    }

    fn get(&self, grouping: Grouping) -> Option<&str> {
        match grouping {
            Grouping::Team => self.team.as_deref(),
            Grouping::Year => self.year.as_deref(),
        }
    }

    /// Those that are set.
    pub fn groupings(&self) -> impl Iterator<Item = Grouping> {
        [Grouping::Team, Grouping::Year]
            .into_iter()
            .filter(|&grouping| self.get(grouping).is_some())
    }
}
