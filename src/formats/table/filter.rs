//! Which part of a league-wide table a person asks for.

/// A column that divides a league-wide table into rosters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Team,
    Year,
    /// Some tables call a team by its city, which may have a club in each league.
    League,
}

impl Grouping {
    /// Every grouping, in the order in which a person is asked to choose.
    pub const ALL: [Grouping; 3] = [Grouping::Team, Grouping::Year, Grouping::League];
}

/// The part of a league-wide table to read. The default asks for all of it.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    pub team: Option<String>,
    pub year: Option<String>,
    pub league: Option<String>,
}

impl Filter {
    /// Asks for only the rows that have `value` in the column of `grouping`, or with `None` for all.
    pub fn set(&mut self, grouping: Grouping, value: Option<String>) {
        match grouping {
            Grouping::Team => self.team = value,
            Grouping::Year => self.year = value,
            Grouping::League => self.league = value,
        }
    }

    /// Returns the value that is asked for in the column of `grouping`.
    pub fn get(&self, grouping: Grouping) -> Option<&str> {
        match grouping {
            Grouping::Team => self.team.as_deref(),
            Grouping::Year => self.year.as_deref(),
            Grouping::League => self.league.as_deref(),
        }
    }

    /// Returns the groupings for which a value is asked.
    pub fn groupings(&self) -> impl Iterator<Item = Grouping> {
        Grouping::ALL
            .into_iter()
            .filter(|&grouping| self.get(grouping).is_some())
    }
}
