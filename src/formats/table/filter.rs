//! Which part of a league-wide table a person asks for.

/// A column that divides a league-wide table into rosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Team,
    Year,
}

/// The part of a league-wide table to read. The default asks for all of it.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub team: Option<String>,
    pub year: Option<String>,
}

impl Filter {
    /// Asks for only the rows that have `value` in the column of `grouping`.
    pub fn set(&mut self, grouping: Grouping, value: String) {
        match grouping {
            Grouping::Team => self.team = Some(value),
            Grouping::Year => self.year = Some(value),
        }
    }

    /// Returns the value that is asked for in the column of `grouping`.
    pub(super) fn get(&self, grouping: Grouping) -> Option<&str> {
        match grouping {
            Grouping::Team => self.team.as_deref(),
            Grouping::Year => self.year.as_deref(),
        }
    }

    /// Returns the groupings for which a value is asked.
    pub fn groupings(&self) -> impl Iterator<Item = Grouping> {
        [Grouping::Team, Grouping::Year]
            .into_iter()
            .filter(|&grouping| self.get(grouping).is_some())
    }
}
