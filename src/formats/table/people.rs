//! The Lahman database's People.csv, which keeps names apart from statistics.

use std::collections::HashMap;

use super::header::Header;
use super::player_row::PlayerRow;
use super::split::{RowSplitter, Separator};
use super::{TableKind, cells};
use crate::formats::{LocatedError, TableError};

/// A table of the name that belongs to each player id.
///
/// It stays a text, which takes far less memory than a map of all its rows would.
#[derive(Debug)]
pub struct PeopleTable {
    text: String,
    separator: Separator,
    id_column: usize,
    name_columns: Vec<usize>,
}

impl PeopleTable {
    /// Reads a table that has a column of ids, and one or two of names.
    pub fn parse(text: String) -> Result<PeopleTable, LocatedError> {
        let header = Header::find(&text, TableKind::Batting, heads_ids_and_names)
            .ok_or(TableError::NotPeople)?;
        // A fault in this table must be told as one of its own, and not of the roster's.
        let mut splitter = RowSplitter::new(&text, header.separator);
        while splitter.next_row()?.is_some() {}
        Ok(PeopleTable {
            separator: header.separator,
            id_column: header.columns.player_id.ok_or(TableError::NotPeople)?,
            name_columns: header.columns.name_parts,
            text,
        })
    }

    /// Gives each of `players` the name that belongs to his id.
    pub(super) fn name(&self, players: &mut [PlayerRow]) -> Result<(), LocatedError> {
        let mut names: HashMap<String, Option<String>> = HashMap::new();
        for player in players.iter() {
            names.insert(player.id.clone(), None);
        }
        let mut splitter = RowSplitter::new(&self.text, self.separator);
        while let Some(row) = splitter.next_row()? {
            if let Some(name) = names.get_mut(row.cell(self.id_column).trim()) {
                let parts = self.name_columns.iter().map(|&column| row.cell(column));
                *name = Some(cells::kept(parts.collect::<Vec<_>>().join(" ").trim()));
            }
        }
        for player in players {
            let Some(Some(name)) = names.get(&player.id) else {
                return Err(TableError::NotInPeople(player.id.clone()).on_line(player.line));
            };
            player.name.clone_from(name);
        }
        Ok(())
    }
}

fn heads_ids_and_names(header: &Header) -> bool {
    header.columns.player_id.is_some() && header.columns.has_names()
}
