//! The top of a table, from which its shape is judged.

use super::split::{RawRow, RowSplitter, Separator};
use super::{cells, numbers};

/// How far down a header is looked for, in rows that are not blank.
pub const MOST_ROWS: usize = 100;
/// How much text is looked at. Under the wrong separator, one row can be the whole file.
const MOST_BYTES: usize = 256 * 1024;
/// How far to the right a heading is looked for.
pub const MOST_COLUMNS: usize = 500;

/// Returns as much of the start of a text as is looked at.
pub fn top(text: &str) -> &str {
    let mut end = text.len().min(MOST_BYTES);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// Returns the first rows of a text that are not blank.
pub fn top_rows(text: &str, separator: Separator) -> Vec<RawRow> {
    let mut splitter = RowSplitter::new(top(text), separator);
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

/// Returns whether more than half of the answers are yes.
pub fn is_most(answers: impl Iterator<Item = bool>) -> bool {
    let mut asked = 0;
    let mut yes = 0;
    for answer in answers {
        asked += 1;
        yes += usize::from(answer);
    }
    2 * yes > asked
}

/// One column of some rows.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    rows: &'a [RawRow],
    index: usize,
}

impl<'a> Column<'a> {
    pub fn of(rows: &'a [RawRow], index: usize) -> Column<'a> {
        Column { rows, index }
    }

    fn cells(self) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |row| row.cell(self.index).trim())
    }

    /// Returns the cells that hold something.
    pub fn filled(self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|cell| !numbers::is_missing(cell))
    }

    /// Returns whether more than half of the cells that hold something pass `test`.
    pub fn is_mostly(self, test: impl Fn(&str) -> bool) -> bool {
        is_most(self.filled().map(test))
    }

    /// Returns whether nearly every cell is one more than the cell above.
    pub fn counts_upwards(self) -> bool {
        let numbers: Vec<Option<u32>> = self.filled().map(numbers::count).collect();
        let mut steps = 0;
        for pair in numbers.windows(2) {
            if let [Some(above), Some(below)] = pair
                && above.checked_add(1) == Some(*below)
            {
                steps += 1;
            }
        }
        // The count may start again for a second team, so one step in ten may be another.
        steps > 0 && 10 * steps >= 9 * (numbers.len() - 1)
    }

    /// Returns whether each value stands once, at the top of a run of blank cells.
    pub fn looks_merged(self) -> bool {
        let cells: Vec<&str> = self.cells().collect();
        let starts_filled = cells.first().is_some_and(|cell| !cell.is_empty());
        let is_repeated = |pair: &[&str]| !pair[0].is_empty() && pair[0] == pair[1];
        starts_filled
            && !cells.windows(2).any(is_repeated)
            && is_most(cells.iter().map(|cell| cell.is_empty()))
    }
}
