//! Cutting a text into rows of cells.

use std::io::{self, Read};
use std::str::Lines;

use csv::StringRecord;

use super::cells;
use crate::formats::{LocatedError, TableError};
use crate::game::Average;

/// The longest row. Each of its cells takes more memory than its comma does in the file.
const MOST_KIBIBYTES_IN_A_ROW: usize = 512;

/// What separates the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// A character, as in a CSV file.
    Delimiter(u8),
    /// The start of the number that ends the line, as in `Rowan Pike .312`.
    BeforeLastNumber,
}

impl Separator {
    pub const TAB: Separator = Separator::Delimiter(b'\t');
    const COMMA: Separator = Separator::Delimiter(b',');

    /// Every separator. Of two that suit a text equally well, the earlier is taken.
    pub const ALL: [Separator; 5] = [
        Separator::TAB,
        Separator::Delimiter(b';'),
        Separator::COMMA,
        Separator::Delimiter(b'|'),
        Separator::BeforeLastNumber,
    ];
}

/// The cells of one row, before any of them has a meaning.
#[derive(Clone, Debug, Default)]
pub struct RawRow {
    /// The line on which the row starts, counted from 1.
    pub line: usize,
    cells: StringRecord,
}

impl RawRow {
    /// Returns a row that stands on no line.
    pub fn of_cells(cells: &[&str]) -> RawRow {
        RawRow {
            line: 0,
            cells: cells.iter().collect(),
        }
    }

    /// Returns the number of cells.
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// Returns the cells from left to right.
    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    /// Returns the cell in a column, or `None` if the row is too short.
    pub fn get(&self, column: usize) -> Option<&str> {
        self.cells.get(column)
    }

    /// Returns the cell in a column, which is empty if the row is too short.
    pub fn cell(&self, column: usize) -> &str {
        self.get(column).unwrap_or_default()
    }

    /// Returns the cell in a column that the table may lack, in which case it is empty.
    pub fn optional_cell(&self, column: Option<usize>) -> &str {
        match column {
            Some(column) => self.cell(column),
            None => "",
        }
    }

    /// Returns a copy of the first `width` cells.
    ///
    /// A clone would also copy the splitter's buffer, which is as large as the longest row so far.
    pub fn copy_first(&self, width: usize) -> RawRow {
        RawRow {
            line: self.line,
            cells: self.cells().take(width).collect(),
        }
    }

    /// Mends an average that was cut at its decimal comma: `Rowan Pike,0,312` is two cells.
    pub fn join_decimal_comma(&mut self, separator: Separator) {
        if separator != Separator::COMMA || self.width() < 2 {
            return;
        }
        let last_but_one = self.width() - 2;
        let whole_part = self.cell(last_but_one);
        let decimals = self.cell(last_but_one + 1);
        if whole_part.trim() == "0"
            && let Ok(average) = format!("0.{decimals}").parse::<Average>()
        {
            self.cells.truncate(last_but_one);
            self.cells.push_field(&average.to_string());
        }
    }
}

/// Cuts a text into rows, one at a time.
///
/// It is not an `Iterator`, because it lends out the same row again and again. That spares an
/// allocation for each row of a league-wide table.
pub struct RowSplitter<'a> {
    text: &'a str,
    source: RowSource<'a>,
    row: RawRow,
}

/// Where the next row comes from.
enum RowSource<'a> {
    Delimited(csv::Reader<LimitedText<'a>>),
    Lines(Lines<'a>),
}

/// A text that fails once a row is too long, since the CSV reader would read any row whole.
struct LimitedText<'a> {
    unread: &'a [u8],
    /// How much has been read since the row began.
    row_length: usize,
}

impl Read for LimitedText<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_length > MOST_KIBIBYTES_IN_A_ROW * 1024 {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let length = self.unread.read(buffer)?;
        // Any number of empty lines may come before a row.
        self.row_length += buffer[..length]
            .iter()
            .filter(|&&byte| byte != b'\n')
            .count();
        Ok(length)
    }
}

impl<'a> RowSplitter<'a> {
    /// Returns a splitter at the top of `text`, whose lines must end in `\n` alone.
    pub fn new(text: &'a str, separator: Separator) -> RowSplitter<'a> {
        let source = match separator {
            Separator::Delimiter(delimiter) => {
                let reader = csv::ReaderBuilder::new()
                    .delimiter(delimiter)
                    .has_headers(false)
                    .flexible(true)
                    .from_reader(LimitedText {
                        unread: text.as_bytes(),
                        row_length: 0,
                    });
                RowSource::Delimited(reader)
            }
            Separator::BeforeLastNumber => RowSource::Lines(text.lines()),
        };
        RowSplitter {
            text,
            source,
            row: RawRow::default(),
        }
    }

    /// Returns the next row, or `None` at the end of the text.
    pub fn next_row(&mut self) -> Result<Option<&RawRow>, LocatedError> {
        match &mut self.source {
            RowSource::Delimited(reader) => {
                let start = reader.position().clone();
                reader.get_mut().row_length = 0;
                let has_row = reader.read_record(&mut self.row.cells);

                // The reader skips empty lines, and `start` lies before them.
                let rest = &self.text.as_bytes()[start.byte() as usize..];
                let empty_lines = rest.iter().take_while(|&&byte| byte == b'\n').count();
                self.row.line = start.line() as usize + empty_lines;
                match has_row {
                    Ok(true) => {}
                    Ok(false) => return Ok(None),
                    Err(_) => return Err(why_too_long(&rest[empty_lines..]).on_line(self.row.line)),
                }
                let written = &rest[..(reader.position().byte() - start.byte()) as usize];
                if has_unclosed_quote(&self.row, written) {
                    return Err(TableError::UnclosedQuote.on_line(self.row.line));
                }
            }
            RowSource::Lines(lines) => {
                let Some(line) = lines.next() else {
                    return Ok(None);
                };
                self.row.line += 1;
                self.row.cells = split_before_last_number(line);
            }
        }
        Ok(Some(&self.row))
    }
}

/// Returns whether a quote that is never closed made `row` run on over the lines below it.
/// `written` is the part of the text that the row was read from.
fn has_unclosed_quote(row: &RawRow, written: &[u8]) -> bool {
    if !row.cells.as_slice().contains('\n') {
        return false;
    }
    has_odd_quotes(written)
}

fn has_odd_quotes(text: &[u8]) -> bool {
    let quotes = text.iter().filter(|&&byte| byte == b'"').count();
    quotes % 2 == 1
}

/// Returns the error for a row that does not end. `text` starts where the row does.
fn why_too_long(text: &[u8]) -> TableError {
    let first_line = text.split(|&byte| byte == b'\n').next().unwrap_or_default();
    if has_odd_quotes(first_line) {
        return TableError::UnclosedQuote;
    }
    TableError::RowTooLong {
        kibibytes: MOST_KIBIBYTES_IN_A_ROW,
    }
}

/// Cuts a line such as `Rowan Pike: .312` or `Rowan Pike (.312)` into a name and a number.
fn split_before_last_number(line: &str) -> StringRecord {
    let is_in_number = |character: char| character.is_ascii_digit() || ".,%/".contains(character);
    let is_in_gap = |character: char| character.is_whitespace() || ",;:=-–(".contains(character);

    let mut line = line.trim();
    if let Some(unclosed) = line.strip_suffix(')')
        && cells::ends_with_digit(unclosed)
    {
        line = unclosed;
    }
    let before_number = line.trim_end_matches(is_in_number);
    let number = line[before_number.len()..].trim_matches([',', '/']);
    let name = before_number.trim_end_matches(is_in_gap);
    StringRecord::from(vec![name, number])
}
