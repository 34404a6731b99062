//! Going down a table's rows, past the headers and the other tables that lie among them.

use super::header::{self, Header};
use super::shape::TableShape;
use super::split::{RawRow, RowSplitter};
use super::{TableKind, cells};
use crate::formats::LocatedError;

/// Gives `visit` each row beneath the header, with the shape that it is to be read in.
///
/// A page may have several tables, one beneath the other. Those of the same kind are read by their
/// own headers, and any other is skipped. It returns the line of the first that was skipped and has
/// neither batters nor pitchers.
pub fn for_each(
    text: &str,
    first_shape: &TableShape,
    mut visit: impl FnMut(&TableShape, &RawRow) -> Result<(), LocatedError>,
) -> Result<Option<usize>, LocatedError> {
    let mut unknown_table = None;
    let mut shape = Some(first_shape.clone());
    let mut splitter = RowSplitter::new(text, first_shape.separator);
    while let Some(row) = splitter.next_row()? {
        if let Some(first_header) = &first_shape.header {
            if row.line <= first_header.line {
                continue;
            }
            if may_be_header(row, shape.as_ref()) && header::is_header(row) {
                shape = shape_under(row, first_shape);
                if shape.is_none() && unknown_table.is_none() && !heads_players(row, first_shape) {
                    unknown_table = Some(row.line);
                }
                continue;
            }
        }
        if let Some(shape) = &shape {
            visit(shape, row)?;
        }
    }
    Ok(unknown_table)
}

fn heads_players(row: &RawRow, first_shape: &TableShape) -> bool {
    [TableKind::Batting, TableKind::Pitching]
        .into_iter()
        .any(|kind| Header::new(first_shape.separator, row, &[], kind).is_complete())
}

/// Tells quickly from most rows that they are no header.
fn may_be_header(row: &RawRow, shape: Option<&TableShape>) -> bool {
    let is_figure = |cell: &str| !cells::is_blank(cell) && !cells::has_letter(cell);
    match shape {
        Some(shape) => !is_figure(row.optional_cell(shape.main_figure)),
        None => 2 * row.cells().filter(|cell| is_figure(cell)).count() < row.width(),
    }
}

/// Returns the shape of the table under a later header, or `None` if that table is not wanted.
fn shape_under(row: &RawRow, first_shape: &TableShape) -> Option<TableShape> {
    let is_first_again = first_shape
        .header
        .as_ref()
        .is_some_and(|first| filled(first).eq(filled(row)));
    if is_first_again {
        return Some(first_shape.clone());
    }
    let header = Header::new(first_shape.separator, row, &[], first_shape.kind);
    header
        .is_complete()
        .then(|| TableShape::as_headed(&header, first_shape.kind))
}

/// Returns the cells that hold something, each with its column.
fn filled(row: &RawRow) -> impl Iterator<Item = (usize, &str)> {
    let cells = row.cells().map(str::trim).enumerate();
    cells.filter(|(_, cell)| !cell.is_empty())
}
