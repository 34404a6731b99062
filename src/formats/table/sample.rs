//! The top of a table, from which its shape is judged.

use super::cells;
use super::split::{RawRow, RowSplitter, Separator};

/// How far down a header is looked for, in rows that are not blank.
const MOST_ROWS: usize = 100;
/// How much text is looked at. Under the wrong separator, one row can be the whole file.
const MOST_BYTES: usize = 256 * 1024;
/// How far to the right a heading is looked for.
const MOST_COLUMNS: usize = 500;

/// Returns the first rows of a text that are not blank.
pub fn top_rows(text: &str, separator: Separator) -> Vec<RawRow> {
    let mut end = text.len().min(MOST_BYTES);
    while !text.is_char_boundary(end) {
        end -= 1;
    }

    let mut splitter = RowSplitter::new(&text[..end], separator);
    let mut rows = Vec::new();
    // An error only ends the sample. A quote left open at the cut is for the full reading to judge.
    while rows.len() < MOST_ROWS
        && let Ok(Some(row)) = splitter.next_row()
    {
        if !row.cells().all(cells::is_blank) {
            rows.push(row.copy_first(MOST_COLUMNS));
        }
    }
    rows
}
