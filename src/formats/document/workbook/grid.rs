//! Writing the cells of a worksheet as text, each in its own row and column.

use calamine::{Data, ExcelDateTime, SheetType, SheetVisible};

use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::{Sheet, SheetWriter};

/// Rows are filled out to no more columns than this, so that one stray cell far to the right does
/// not lengthen them all.
const MOST_FILLED_COLUMNS: usize = 256;
/// Excel shows 15 digits of a number, and what lies beyond them is the error of a float.
const DIGITS_AFTER_THE_FIRST: usize = 14;

/// Returns the names of the sheets that a person sees and that have cells, unlike a chart.
pub fn visible_worksheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in sheets {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            names.push(sheet.name.clone());
        }
    }
    names
}

/// A worksheet that is being written. Line N of its text is row N.
#[derive(Default)]
pub struct Grid {
    writer: SheetWriter,
    /// The width of the widest row so far.
    width: usize,
}

impl Grid {
    /// Writes a cell, which must come after the last one. Rows and columns count from 0.
    pub fn put(
        &mut self,
        (row, column): (usize, usize),
        value: &Data,
        allowance: &mut Allowance,
    ) -> Result<(), TextError> {
        let text = cell_text(value);
        if text.is_empty() {
            return Ok(());
        }
        if (row, column) < (self.writer.row(), self.writer.column()) {
            return Err(TextError::DamagedWorkbook);
        }
        if row > self.writer.row() {
            self.end_row(allowance)?;
            self.writer.skip_to_row(row, allowance)?;
        }
        self.writer.skip_to_column(column, allowance)?;
        self.writer.write_cell(&text, allowance)
    }

    /// Returns the sheet, unless it is empty.
    pub fn finish(
        mut self,
        name: &str,
        allowance: &mut Allowance,
    ) -> Result<Option<Sheet>, TextError> {
        self.end_row(allowance)?;
        self.writer.finish(name, allowance)
    }

    /// A workbook leaves out the empty cells at the end of a row. They are put back, so that the
    /// row is as wide as its header.
    fn end_row(&mut self, allowance: &mut Allowance) -> Result<(), TextError> {
        self.width = self.width.max(self.writer.column());
        let filled_width = self.width.min(MOST_FILLED_COLUMNS);
        self.writer.skip_to_column(filled_width, allowance)?;
        self.writer.end_row(allowance)
    }
}

fn cell_text(value: &Data) -> String {
    match value {
        Data::Float(number) => number_text(*number),
        Data::DateTime(moment) if moment.is_datetime() => date_text(moment),
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        other => other.to_string(),
    }
}

/// Returns `0.283` for 0.28300000000000003, and `540` for 540.0.
fn number_text(number: f64) -> String {
    if number.fract() == 0.0 {
        return number.to_string();
    }
    let rounded = format!("{number:.DIGITS_AFTER_THE_FIRST$e}");
    rounded.parse().unwrap_or(number).to_string()
}

/// Returns a date, a time of day or both, as ISO 8601 writes them.
fn date_text(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year:04}-{month:02}-{day:02}");
    let time = format!("{hour:02}:{minute:02}:{second:02}");
    // Excel counts in days, so a time of day alone is less than one.
    if moment.as_f64() < 1.0 {
        time
    } else if (hour, minute, second) == (0, 0, 0) {
        date
    } else {
        format!("{date} {time}")
    }
}
