//! Reading an .xls workbook.

use std::io::{self, Cursor, Read, Write};

use calamine::{Reader, Xls, XlsError, XlsOptions};
use cfb::CompoundFile;

use super::grid::{self, Grid};
use super::xls_records;
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::Sheet;

/// What the stream of records is called since Excel 97, and what it was called before.
const STREAM_NAMES: [&str; 2] = ["Workbook", "Book"];
/// An .xlsx workbook with a password is a compound file with this stream.
const ENCRYPTED_STREAM_NAME: &str = "EncryptedPackage";
/// What calamine holds for a cell, which is in a list and in a grid at once.
const CELL_BYTES: usize = 72;

/// Returns the sheets that are neither hidden nor empty.
pub fn sheets(bytes: Vec<u8>, allowance: &mut Allowance) -> Result<Vec<Sheet>, TextError> {
    let mut stream = record_stream(bytes)?;
    let cells = xls_records::prepare(&mut stream, allowance)?;

    // calamine lays out every sheet at once, with each empty cell that lies between the others.
    let mut options = XlsOptions::default();
    options.max_cells = allowance.bytes_left() / CELL_BYTES;
    allowance.take(cells.saturating_mul(CELL_BYTES))?;
    let file = compound_file_of(stream).or(Err(TextError::DamagedWorkbook))?;
    let mut workbook = Xls::new_with_options(file, options).map_err(refusal)?;

    let mut sheets = Vec::new();
    for name in grid::visible_worksheets(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(refusal)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            let place = (top as usize + row, left as usize + column);
            grid.put(place, value, allowance)?;
        }
        sheets.extend(grid.finish(&name, allowance)?);
    }
    Ok(sheets)
}

/// Returns the stream of a compound file that holds the workbook's records.
fn record_stream(bytes: Vec<u8>) -> Result<Vec<u8>, TextError> {
    let file_length = bytes.len() as u64;
    let mut file = CompoundFile::open(Cursor::new(bytes)).or(Err(TextError::DamagedWorkbook))?;
    if file.exists(ENCRYPTED_STREAM_NAME) {
        return Err(TextError::EncryptedWorkbook);
    }
    let name = STREAM_NAMES.into_iter().find(|name| file.is_stream(name));
    let name = name.ok_or(TextError::NotAWorkbook)?;

    let stream = file.open_stream(name).or(Err(TextError::DamagedWorkbook))?;
    let mut records = Vec::new();
    let read = stream.take(file_length).read_to_end(&mut records);
    read.or(Err(TextError::DamagedWorkbook))?;
    Ok(records)
}

/// Puts a stream of records back into a compound file, which is all that calamine opens.
fn compound_file_of(stream: Vec<u8>) -> io::Result<Cursor<Vec<u8>>> {
    let mut file = CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut writer = file.create_stream(STREAM_NAMES[0])?;
    writer.write_all(&stream)?;
    writer.flush()?;
    drop(writer);
    Ok(file.into_inner())
}

fn refusal(error: XlsError) -> TextError {
    match error {
        XlsError::CellLimitExceeded { .. } => TextError::TooMuchInside,
        _ => TextError::DamagedWorkbook,
    }
}
