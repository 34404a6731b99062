//! The Lahman database's People.csv, which keeps names apart from statistics.

use std::collections::HashMap;

use super::shape::Header;
use super::split::RowSplitter;
use crate::formats::{LocatedError, TableError};

/// The name that belongs to each player id.
#[derive(Debug)]
pub struct PeopleTable {
    names_by_id: HashMap<String, String>,
}

impl PeopleTable {
    /// Reads a table that has a column of ids, and one or two of names.
    pub fn parse(text: &str) -> Result<PeopleTable, LocatedError> {
        let header = Header::find(text, heads_ids_and_names).ok_or(TableError::NotPeople)?;
        let id_column = header.columns.player_id.ok_or(TableError::NotPeople)?;
        let name_columns = header.columns.name_parts;

        let mut names_by_id = HashMap::new();
        let mut splitter = RowSplitter::new(text, header.separator);
        while let Some(row) = splitter.next_row()? {
            let Some(id) = row.get(id_column) else {
                continue;
            };
            let parts: Vec<&str> = name_columns
                .iter()
                .map(|&column| row.cell(column))
                .collect();
            names_by_id.insert(id.trim().to_owned(), parts.join(" "));
        }
        Ok(PeopleTable { names_by_id })
    }

    /// Returns the name of the player with this id.
    pub fn name(&self, id: &str) -> Option<&str> {
        self.names_by_id.get(id).map(|name| name.trim())
    }
}

fn heads_ids_and_names(header: &Header) -> bool {
    header.columns.player_id.is_some() && header.columns.has_names()
}
