//! Reading the figures of one row, with a note for any that is not as it should be.

use super::column_kind::Figure;
use super::shape::TableShape;
use super::split::RawRow;
use super::{cells, numbers};
use crate::formats::ImportNote;

/// After this many, more cells that hold no number are not listed.
const MOST_UNREAD_CELLS: usize = 5;

/// The figures in one row.
pub struct Figures<'a> {
    pub row: &'a RawRow,
    pub shape: &'a TableShape,
    pub notes: &'a mut Vec<ImportNote>,
}

impl<'a> Figures<'a> {
    /// Returns the cell of a figure, which is empty if the table lacks it.
    pub fn cell(&self, figure: Figure) -> &'a str {
        self.shape.columns.cell(self.row, figure)
    }

    /// Returns what `parse` makes of a figure's cell. A cell that it cannot read is noted.
    pub fn read<T>(&mut self, figure: Figure, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        self.read_column(self.shape.columns.of(figure)?, parse)
    }

    fn read_column<T>(&mut self, column: usize, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let cell = self.row.cell(column);
        let value = parse(cell);
        if value.is_none() && !numbers::is_missing(cell) {
            self.note_unread(column);
        }
        value
    }

    /// Reads a count, which is the sum of his games if each has a column.
    pub fn count(&mut self, figure: Figure) -> Option<u32> {
        let mut sum = self.first_count(figure);
        for &(of_game, column) in &self.shape.columns.later_games {
            if of_game == figure
                && let Some(count) = self.read_column(column, numbers::count)
            {
                sum = Some(count.saturating_add(sum.unwrap_or(0)));
            }
        }
        sum
    }

    /// Reads the count in a figure's first column. One with decimals, as projections have, is rounded.
    fn first_count(&mut self, figure: Figure) -> Option<u32> {
        let cell = self.cell(figure);
        if cell.is_empty() {
            return None;
        }
        if let Some(count) = numbers::count(cell) {
            return Some(count);
        }
        let number = self.read(figure, numbers::decimal)?;
        self.note(ImportNote::RoundedCounts);
        Some(number.round() as u32)
    }

    pub fn note(&mut self, note: ImportNote) {
        note.add_to(self.notes);
    }

    fn note_unread(&mut self, column: usize) {
        let is_unread_cell = |note: &&ImportNote| matches!(note, ImportNote::UnreadCell { .. });
        if self.notes.iter().filter(is_unread_cell).count() < MOST_UNREAD_CELLS {
            self.notes.push(ImportNote::UnreadCell {
                line: self.row.line,
                heading: cells::kept(self.shape.heading(column)),
                text: cells::kept(self.row.cell(column).trim()),
            });
        }
    }

    /// Fills in the `walks` and the times `hit_by_pitch` from a `sum` of both.
    pub fn split_walks(
        &mut self,
        sum: u32,
        walks: &mut Option<u32>,
        hit_by_pitch: &mut Option<u32>,
    ) {
        match (*walks, *hit_by_pitch) {
            (Some(_), Some(_)) => {}
            (Some(known), None) => *hit_by_pitch = sum.checked_sub(known),
            (None, Some(known)) => *walks = sum.checked_sub(known),
            (None, None) => {
                // Either puts the batter on first base, so little is lost by not telling them apart.
                *walks = Some(sum);
                *hit_by_pitch = Some(0);
                self.note(ImportNote::WalksIncludeHitByPitch);
            }
        }
    }
}
