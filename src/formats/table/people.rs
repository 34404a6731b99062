//! The Lahman database keeps names apart from statistics, in People.csv.

use std::collections::HashMap;

use super::layout::{Layout, for_each_row};
use crate::formats::{LocatedError, TableError};

#[derive(Debug)]
pub struct People(HashMap<String, String>);

impl People {
    pub fn parse(text: &str) -> Result<People, LocatedError> {
        let layout = Layout::by_header(text, |columns, _| {
            columns.id.is_some() && !columns.name.is_empty()
        });
        let Layout {
            separator, columns, ..
        } = layout.ok_or(TableError::NotPeople)?;
        let mut names = HashMap::new();
        for_each_row(text, separator, |_, row| {
            if let Some(id) = columns.id.and_then(|column| row.get(column)) {
                let parts: Vec<&str> = columns
                    .name
                    .iter()
                    .filter_map(|&column| row.get(column))
                    .collect();
                names.insert(id.trim().to_owned(), parts.join(" "));
            }
            Ok(())
        })?;
        Ok(People(names))
    }

    pub fn name(&self, id: &str) -> Option<&str> {
        self.0.get(id).map(|name| name.trim())
    }
}
