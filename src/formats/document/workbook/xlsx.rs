//! Reading an .xlsx workbook.

use std::io::Cursor;

use calamine::{Reader, Xlsx, XlsxError};

use super::grid::{self, Grid};
use super::xlsx_parts;
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::Sheet;

/// Returns the sheets that are neither hidden nor empty.
pub fn sheets(bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<Sheet>, TextError> {
    xlsx_parts::measure(bytes, allowance)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;

    let mut sheets = Vec::new();
    for name in grid::visible_worksheets(workbook.sheets_metadata()) {
        // The cells come one by one, since a range would hold every empty cell between them.
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut grid = Grid::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let value = cell.get_value().clone().into();
            grid.put((row as usize, column as usize), &value, allowance)?;
        }
        sheets.extend(grid.finish(&name, allowance)?);
    }
    Ok(sheets)
}

fn damaged(_: XlsxError) -> TextError {
    TextError::DamagedWorkbook
}
