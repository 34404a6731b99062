//! Following the column of teams or of years down a table, to tell which rows are wanted.

use std::collections::BTreeMap;

use super::split::RawRow;
use super::{Filter, Grouping, cells, names};
use crate::formats::TableError;

/// The column of teams or of years, and the values met in it so far.
///
/// If the table has no such column, every row is wanted.
pub struct GroupingColumn {
    grouping: Grouping,
    column: Option<usize>,
    /// The value that the filter asks for, as the person typed it.
    asked: Option<String>,
    /// The first spelling of each value, by its folded spelling.
    seen: BTreeMap<String, String>,
    /// The last value, which a blank cell repeats, as merged cells do.
    current: String,
    current_is_wanted: bool,
}

impl GroupingColumn {
    /// Starts at the top of `column`. It is an error to filter by a column that is not there.
    pub fn new(
        grouping: Grouping,
        column: Option<usize>,
        filter: &Filter,
    ) -> Result<GroupingColumn, TableError> {
        let asked = filter.get(grouping);
        if asked.is_some() && column.is_none() {
            return Err(TableError::NoColumnFor(grouping));
        }
        Ok(GroupingColumn {
            grouping,
            column,
            asked: asked.map(str::to_owned),
            seen: BTreeMap::new(),
            current: String::new(),
            current_is_wanted: asked.is_none(),
        })
    }

    /// Moves down to `row`. This allocates only if its value differs from the last one.
    pub fn advance_to(&mut self, row: &RawRow) {
        let value = names::team_or_year(row.optional_cell(self.column));
        if value.is_empty() || value == self.current {
            return;
        }
        let folded = cells::folded(value);
        self.current_is_wanted = match &self.asked {
            Some(asked) => cells::folded(asked) == folded,
            None => true,
        };
        self.seen.entry(folded).or_insert_with(|| value.to_owned());
        value.clone_into(&mut self.current);
    }

    /// Returns the team or year of the current row.
    pub fn current(&self) -> &str {
        &self.current
    }

    /// Returns whether the filter lets the current row through.
    pub fn current_is_wanted(&self) -> bool {
        self.current_is_wanted
    }

    /// Returns whether several values have been met, and the filter asks for none.
    pub fn is_undecided(&self) -> bool {
        self.asked.is_none() && self.seen.len() > 1
    }

    /// Returns the error that asks the person to choose one of the values.
    pub fn must_choose(&self) -> TableError {
        TableError::MustChoose {
            by: self.grouping,
            among: self.values(),
        }
    }

    /// Returns the value that all the wanted rows share, as the table spells it, if they share
    /// one. It is an error if the filter asks for a value that was never met.
    pub fn shared_value(&self) -> Result<Option<String>, TableError> {
        if self.is_undecided() {
            return Ok(None);
        }
        let Some(asked) = &self.asked else {
            return Ok(self.seen.values().next().cloned());
        };
        match self.seen.get(&cells::folded(asked)) {
            Some(value) => Ok(Some(value.clone())),
            None => Err(TableError::NotInTable {
                by: self.grouping,
                asked: asked.clone(),
                among: self.values(),
            }),
        }
    }

    fn values(&self) -> Vec<String> {
        self.seen.values().cloned().collect()
    }
}
