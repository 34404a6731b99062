//! Reads a CSV file by the names of its columns, whose case and order differ between editions.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::error::Error;

/// One line of a file.
pub struct Row<'a> {
    file: &'a str,
    headings: &'a StringRecord,
    cells: &'a StringRecord,
}

/// Calls `visit` with each row of `file`, and stops at the first error.
pub fn for_each_row(
    folder: &Path,
    file: &str,
    mut visit: impl FnMut(&Row) -> Result<(), Error>,
) -> Result<(), Error> {
    let path = folder.join(file);
    let unreadable = |cause| Error::Read {
        file: path.clone(),
        cause,
    };
    let opened = ReaderBuilder::new().trim(Trim::All).from_path(&path);
    let mut reader = opened.map_err(unreadable)?;
    let headings = reader.headers().map_err(unreadable)?.clone();
    for cells in reader.records() {
        visit(&Row {
            file,
            headings: &headings,
            cells: &cells.map_err(unreadable)?,
        })?;
    }
    Ok(())
}

impl Row<'_> {
    pub fn text(&self, column: &str) -> Result<&str, Error> {
        let mut cells = self.headings.iter().zip(self.cells);
        let Some((_, text)) = cells.find(|(heading, _)| heading.eq_ignore_ascii_case(column))
        else {
            return Err(Error::NoColumn {
                file: self.file.to_owned(),
                column: column.to_owned(),
            });
        };
        // A tab or a line break would split a row of the data file.
        if text.contains(char::is_control) {
            return Err(self.error(format!("{column} holds a control character")));
        }
        Ok(text)
    }

    /// Returns the count in a column, or `None` if the cell is empty.
    pub fn count(&self, column: &str) -> Result<Option<u32>, Error> {
        let text = self.text(column)?;
        if text.is_empty() {
            return Ok(None);
        }
        // No real count is too big for 16 bits, and the limit keeps sums from overflowing.
        match text.parse::<u16>() {
            Ok(count) => Ok(Some(count.into())),
            Err(_) => Err(self.error(format!("{column} is {text:?}, which is not a count"))),
        }
    }

    pub fn required_count(&self, column: &str) -> Result<u32, Error> {
        let count = self.count(column)?;
        count.ok_or_else(|| self.error(format!("{column} is empty")))
    }

    /// Returns an error that names this file and line.
    pub fn error(&self, problem: String) -> Error {
        Error::Row {
            file: self.file.to_owned(),
            line: self.cells.position().map_or(0, csv::Position::line),
            problem,
        }
    }
}
