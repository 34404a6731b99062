//! One HTML table, with its spanning cells laid out in rows and columns.

use std::collections::BTreeMap;

use super::tokens::StartTag;
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::SheetWriter;

/// A row may be as wide as a spreadsheet's.
const MOST_COLUMNS: usize = 16_384;

/// A cell, and how far it reaches.
struct Cell {
    text: String,
    columns: usize,
    /// The rows that it has yet to be written in.
    rows: usize,
}

/// A table that is being read. A page may leave out the end tag of any cell or row.
#[derive(Default)]
pub struct Table {
    writer: SheetWriter,
    is_in_row: bool,
    open_cell: Option<Cell>,
    /// The cells of the rows above that reach further down, by their first column.
    cells_from_above: BTreeMap<usize, Cell>,
}

impl Table {
    /// Returns the text so far of the cell that is open, if one is.
    pub fn cell_text(&mut self) -> Option<&mut String> {
        self.open_cell.as_mut().map(|cell| &mut cell.text)
    }

    pub fn start_cell(
        &mut self,
        tag: &StartTag,
        allowance: &mut Allowance,
    ) -> Result<(), TextError> {
        self.end_cell(allowance)?;
        self.is_in_row = true;
        while let Some(cell) = self.cells_from_above.remove(&self.writer.column()) {
            self.write(cell, allowance)?;
        }
        self.open_cell = Some(Cell {
            text: String::new(),
            columns: tag.columns,
            rows: tag.rows,
        });
        Ok(())
    }

    pub fn end_cell(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        match self.open_cell.take() {
            Some(cell) => self.write(cell, allowance),
            None => Ok(()),
        }
    }

    pub fn start_row(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        self.end_row(allowance)?;
        self.is_in_row = true;
        Ok(())
    }

    pub fn end_row(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        if !self.is_in_row {
            return Ok(());
        }
        self.end_cell(allowance)?;
        for (column, cell) in self.cells_from_above.split_off(&self.writer.column()) {
            self.writer.skip_to_column(column, allowance)?;
            self.write(cell, allowance)?;
        }
        self.is_in_row = false;
        self.writer.end_row(allowance)
    }

    /// Ends the head, a body or the foot. No cell reaches from one of them into the next.
    pub fn end_section(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        self.end_row(allowance)?;
        self.cells_from_above.clear();
        Ok(())
    }

    /// Ends the table, and returns what was written.
    pub fn end(mut self, allowance: &mut Allowance) -> Result<SheetWriter, TextError> {
        self.end_row(allowance)?;
        Ok(self.writer)
    }

    /// Writes a cell in the first of its columns, and keeps it if it reaches further down.
    fn write(&mut self, mut cell: Cell, allowance: &mut Allowance) -> Result<(), TextError> {
        let column = self.writer.column();
        if column >= MOST_COLUMNS {
            return Err(TextError::TooMuchInside);
        }
        self.writer.write_cell(&cell.text, allowance)?;
        self.writer
            .skip_to_column(column + cell.columns, allowance)?;
        if cell.rows > 1 {
            cell.rows -= 1;
            self.cells_from_above.insert(column, cell);
        }
        Ok(())
    }
}
