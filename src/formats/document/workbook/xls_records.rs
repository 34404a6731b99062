//! Going through the records of an .xls workbook, before calamine loads all of them.
//!
//! A record is a type and a length of two bytes each, and then its data. [MS-XLS] describes them.

use std::collections::BTreeSet;

use super::xls_strings;
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;

const HEADER_LENGTH: usize = 4;

const BEGINNING: u16 = 0x0809;
const END: u16 = 0x000A;
const CONTINUATION: u16 = 0x003C;
const PASSWORD: u16 = 0x002F;
const SHEET: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;
const SHARED_STRING_CELL: u16 = 0x00FD;
const ROW_OF_NUMBERS: u16 = 0x00BD;
const FORMULA: u16 = 0x0006;
/// A number, a short number, and a truth value or an error.
const VALUE_CELLS: [u16; 3] = [0x0203, 0x027E, 0x0205];
/// A text, a text with fonts, and the text that a formula gave.
const TEXT_CELLS: [u16; 3] = [0x0204, 0x00D6, 0x0207];
/// The code page, the first day of the calendar, a number format and a style.
const SETTINGS: [u16; 4] = [0x0042, 0x0022, 0x041E, 0x00E0];
/// A type that means nothing to calamine.
const IGNORED: u16 = 0xFFFF;

/// Where the index of its string lies in a cell's data.
const STRING_INDEX_AT: usize = 6;
/// Where the length of its expression lies in a formula's data. The result comes before it.
const EXPRESSION_LENGTH_AT: usize = 20;
/// What each number takes in a row of them.
const BYTES_PER_NUMBER: usize = 6;

/// What calamine keeps for a string, besides its text.
const STRING_BYTES: usize = 32;
/// What it keeps for a formula besides its result, or for a sheet besides its cells.
const ENTRY_BYTES: usize = 192;

/// Leaves only the records that hold values, and returns how many cells there are. What calamine
/// will keep besides the cells is taken from `allowance`.
///
/// calamine also spells out formulas, names and merged ranges. An import needs none of them, and a
/// damaged one can make it panic or fill the memory.
pub fn prepare(stream: &mut [u8], allowance: &mut Allowance) -> Result<usize, TextError> {
    let mut survey = Survey::default();
    let mut start = 0;
    while let Some((kind, data)) = record_at(stream, start) {
        let end = start + HEADER_LENGTH + data.len();
        if kind == SHARED_STRINGS {
            survey.read_shared_strings(data, &stream[end..], allowance)?;
        } else if survey.read(start, kind, data, allowance)? == Need::Unneeded {
            stream[start..start + 2].copy_from_slice(&IGNORED.to_le_bytes());
        } else if kind == FORMULA {
            let data = &mut stream[start + HEADER_LENGTH..end];
            let expression = data.get_mut(EXPRESSION_LENGTH_AT..);
            expression.ok_or(TextError::DamagedWorkbook)?.fill(0);
        }
        start = end;
    }

    // A sheet that began anywhere else would hold cells that were not counted.
    let mut beginnings = survey.beginnings;
    for start in &survey.sheet_starts {
        if !beginnings.remove(start) {
            return Err(TextError::DamagedWorkbook);
        }
    }
    Ok(survey.cells)
}

#[derive(PartialEq, Eq)]
enum Need {
    Needed,
    Unneeded,
}

/// What the records so far have held.
#[derive(Default)]
struct Survey {
    cells: usize,
    string_lengths: Vec<u32>,
    /// Where the workbook says that its sheets begin.
    sheet_starts: Vec<usize>,
    /// Where something has begun and ended, apart from a chart within a sheet.
    beginnings: BTreeSet<usize>,
    /// Where each thing began that has not ended yet.
    open_beginnings: Vec<usize>,
}

impl Survey {
    fn read(
        &mut self,
        start: usize,
        kind: u16,
        data: &[u8],
        allowance: &mut Allowance,
    ) -> Result<Need, TextError> {
        match kind {
            PASSWORD => return Err(TextError::EncryptedWorkbook),
            BEGINNING => {
                allowance.take(STRING_BYTES)?;
                self.open_beginnings.push(start);
            }
            END => {
                let beginning = self.open_beginnings.pop();
                if self.open_beginnings.is_empty() {
                    self.beginnings.extend(beginning);
                }
            }
            SHEET => {
                allowance.take(2 * ENTRY_BYTES + 4 * data.len())?;
                self.sheet_starts.push(number_at(data, 0)?);
            }
            SHARED_STRING_CELL => {
                let length = self.string_lengths.get(number_at(data, STRING_INDEX_AT)?);
                self.add_text_cell(length.map_or(0, |&length| length as usize), allowance)?;
            }
            ROW_OF_NUMBERS => self.cells += data.len() / BYTES_PER_NUMBER,
            FORMULA => {
                allowance.take(ENTRY_BYTES)?;
                self.cells += 1;
            }
            CONTINUATION => allowance.take(size_of::<&[u8]>())?,
            _ if VALUE_CELLS.contains(&kind) => self.cells += 1,
            _ if TEXT_CELLS.contains(&kind) => self.add_text_cell(2 * data.len(), allowance)?,
            _ if SETTINGS.contains(&kind) => {}
            _ => return Ok(Need::Unneeded),
        }
        Ok(Need::Needed)
    }

    /// Each cell gets its own copy of its text, and another when its sheet is handed over.
    fn add_text_cell(&mut self, length: usize, allowance: &mut Allowance) -> Result<(), TextError> {
        self.cells += 1;
        allowance.take(2 * (STRING_BYTES + length))
    }

    /// Reads the table of strings, which starts in `data` and may go on in the `following` records.
    fn read_shared_strings(
        &mut self,
        data: &[u8],
        mut following: &[u8],
        allowance: &mut Allowance,
    ) -> Result<(), TextError> {
        // Cells are measured by this table, so there must be just one, and it must come first.
        if self.cells > 0 || !self.string_lengths.is_empty() {
            return Err(TextError::DamagedWorkbook);
        }
        let continuations = std::iter::from_fn(|| {
            let (kind, data) = record_at(following, 0)?;
            if kind != CONTINUATION {
                return None;
            }
            following = &following[HEADER_LENGTH + data.len()..];
            Some(data)
        });
        self.string_lengths = xls_strings::lengths(data, continuations, allowance)?;
        Ok(())
    }
}

/// Returns the type and the data of the record at `start`, if a whole one is there.
fn record_at(stream: &[u8], start: usize) -> Option<(u16, &[u8])> {
    let (kind, rest) = stream.get(start..)?.split_first_chunk()?;
    let (length, rest) = rest.split_first_chunk()?;
    let data = rest.get(..usize::from(u16::from_le_bytes(*length)))?;
    Some((u16::from_le_bytes(*kind), data))
}

/// Returns the number of four bytes at `position`.
fn number_at(data: &[u8], position: usize) -> Result<usize, TextError> {
    let bytes = data.get(position..).and_then(<[u8]>::first_chunk);
    Ok(u32::from_le_bytes(*bytes.ok_or(TextError::DamagedWorkbook)?) as usize)
}
