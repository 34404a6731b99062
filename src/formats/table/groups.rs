//! The team, the year and the league of each row together, and what a person must choose among.

use super::columns::Columns;
use super::grouping_column::GroupingColumn;
use super::split::RawRow;
use super::{Filter, Grouping};
use crate::formats::TableError;

/// A column for each [`Grouping`].
pub struct Groups {
    columns: [GroupingColumn; 3],
    has_teams: bool,
    has_found_a_row: bool,
    /// How many rows were passed over only because they have no team.
    pub rows_without_team: usize,
}

impl Groups {
    /// Starts at the top of a table. It is an error to filter by a column that is not there.
    pub fn new(filter: &Filter, columns: &Columns) -> Result<Groups, TableError> {
        for grouping in filter.groupings() {
            if GroupingColumn::column_in(grouping, columns).is_none() {
                return Err(TableError::NoColumnFor(grouping));
            }
        }
        Ok(Groups {
            columns: Grouping::ALL
                .map(|grouping| GroupingColumn::new(grouping, filter.get(grouping))),
            has_teams: !columns.teams.is_empty(),
            has_found_a_row: false,
            rows_without_team: 0,
        })
    }

    /// Moves down to `row`, and returns whether the filter lets it through.
    pub fn advance_to(&mut self, row: &RawRow, columns: &Columns) -> bool {
        let mut objections = 0;
        for column in &mut self.columns {
            column.advance_to(row, columns);
            objections += usize::from(!column.current_is_wanted());
        }
        // A value is worth offering only if the other columns let its row through.
        for column in &mut self.columns {
            if objections == usize::from(!column.current_is_wanted()) {
                column.offer_current();
            }
        }
        let [teams, ..] = &self.columns;
        if objections == 1 && !teams.current_is_wanted() && teams.current().is_empty() {
            self.rows_without_team += 1;
        }
        self.has_found_a_row |= objections == 0;
        objections == 0
    }

    /// Returns the team of the current row.
    pub fn current_team(&self) -> &str {
        let [teams, ..] = &self.columns;
        teams.current()
    }

    /// Returns the first column that has several values, of which the filter asks for none.
    fn undecided(&self) -> Option<&GroupingColumn> {
        // Without a column of teams, a roster may well have players from both leagues.
        let matters =
            |column: &&GroupingColumn| self.has_teams || column.grouping != Grouping::League;
        let mut columns = self.columns.iter().filter(matters);
        columns.find(|column| column.is_undecided())
    }

    pub fn is_undecided(&self) -> bool {
        self.undecided().is_some()
    }

    /// Checks that nothing is left to choose.
    pub fn check_decided(&self) -> Result<(), TableError> {
        match self.undecided() {
            Some(column) => Err(TableError::MustChoose {
                by: column.grouping,
                among: column.offered(),
            }),
            None => Ok(()),
        }
    }

    /// Checks that the filter let some row through.
    pub fn check_found(&self) -> Result<(), TableError> {
        if self.has_found_a_row {
            return Ok(());
        }
        // If each value is somewhere in the table, the team is more likely right than the year.
        let mut asking = self.columns.iter().filter(|column| column.asked.is_some());
        let never_found = asking.clone().find(|column| column.found.is_none());
        let Some(column) = never_found.or_else(|| asking.next_back()) else {
            return Ok(());
        };
        let mut among = column.offered();
        if among.is_empty() {
            among = column.all_values();
        }
        Err(TableError::NotInTable {
            by: column.grouping,
            asked: column.asked.clone().unwrap_or_default(),
            among,
        })
    }

    /// Returns the team, the year and the league that all the wanted rows share.
    pub fn shared(&self) -> Filter {
        let mut shared = Filter::default();
        for column in &self.columns {
            shared.set(column.grouping, column.shared_value());
        }
        shared
    }
}
