//! A table as text, and the writing of it cell by cell.

use super::allowance::Allowance;
use crate::formats::TextError;

/// A heading may be a whole paragraph, and a name has to fit in a list.
const MOST_NAME_CHARACTERS: usize = 60;
/// What a sheet takes in memory besides its text and its name.
const SHEET_BYTES: usize = 128;

/// One sheet of a workbook, one table of a page, or the whole of a plain text.
#[derive(Debug)]
pub struct Sheet {
    /// What a person would call it. A plain text has no name.
    pub name: Option<String>,
    /// A plain text as it is, or else a line for each row, with tabs between the cells.
    pub text: String,
}

/// Writes a sheet's text, from left to right and from top to bottom.
#[derive(Default)]
pub struct SheetWriter {
    text: String,
    finished_rows: usize,
    cells_in_row: usize,
}

impl SheetWriter {
    /// Returns the row that the next cell goes in, counted from 0.
    pub fn row(&self) -> usize {
        self.finished_rows
    }

    /// Returns the column that the next cell goes in, counted from 0.
    pub fn column(&self) -> usize {
        self.cells_in_row
    }

    /// Adds a cell to the row.
    pub fn write_cell(&mut self, cell: &str, allowance: &mut Allowance) -> Result<(), TextError> {
        let mut cell = on_one_line(cell);
        // Only a quote at the start of a cell means anything to a reader of delimited text.
        if cell.starts_with('"') {
            cell = format!("\"{}\"", cell.replace('"', "\"\""));
        }
        allowance.take(cell.len() + 1)?;
        if self.cells_in_row > 0 {
            self.text.push('\t');
        }
        self.text.push_str(&cell);
        self.cells_in_row += 1;
        Ok(())
    }

    /// Adds empty cells until the next one goes in `column`.
    pub fn skip_to_column(
        &mut self,
        column: usize,
        allowance: &mut Allowance,
    ) -> Result<(), TextError> {
        while self.cells_in_row < column {
            self.write_cell("", allowance)?;
        }
        Ok(())
    }

    /// Ends rows until the next cell goes in `row`.
    pub fn skip_to_row(&mut self, row: usize, allowance: &mut Allowance) -> Result<(), TextError> {
        while self.finished_rows < row {
            self.end_row(allowance)?;
        }
        Ok(())
    }

    /// Ends the row.
    pub fn end_row(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        allowance.take(1)?;
        self.text.push('\n');
        self.finished_rows += 1;
        self.cells_in_row = 0;
        Ok(())
    }

    /// Returns the sheet, unless all its cells are empty. An empty `name` is no name.
    pub fn finish(self, name: &str, allowance: &mut Allowance) -> Result<Option<Sheet>, TextError> {
        if self.text.trim_end().is_empty() {
            return Ok(None);
        }
        let name: String = on_one_line(name)
            .chars()
            .take(MOST_NAME_CHARACTERS)
            .collect();
        allowance.take(SHEET_BYTES + name.len())?;
        Ok(Some(Sheet {
            name: if name.is_empty() { None } else { Some(name) },
            text: self.text,
        }))
    }
}

/// Returns the words of `text` with one space between each two, and no tab or line break.
fn on_one_line(text: &str) -> String {
    let is_gap = |character: char| character.is_whitespace() || character.is_control();
    let mut line = String::new();
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        if !line.is_empty() {
            line.push(' ');
        }
        line.push_str(word);
    }
    line
}
