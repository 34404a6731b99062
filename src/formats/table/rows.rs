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
    // A row of one cell is a title if a header follows, and otherwise a player without figures.
    let mut lone_cell: Option<RawRow> = None;
    let mut splitter = RowSplitter::new(text, first_shape.separator);
    while let Some(row) = splitter.next_row()? {
        let Some(first_header) = &first_shape.header else {
            visit(first_shape, row)?;
            continue;
        };
        if row.line <= first_header.line || row.cells().all(cells::is_blank) {
            continue;
        }
        let lacks_its_figure = may_be_header(row, shape.as_ref());
        if lacks_its_figure && header::is_header(row) {
            let title_line = lone_cell.take().map(|title| title.line);
            shape = shape_under(row, title_line, shape.as_ref(), first_shape);
            if shape.is_none() && unknown_table.is_none() && !heads_players(row, first_shape) {
                unknown_table = Some(row.line);
            }
            continue;
        }
        if let (Some(player), Some(shape)) = (lone_cell.take(), &shape) {
            visit(shape, &player)?;
        }
        if lacks_its_figure && filled(row).count() == 1 {
            lone_cell = Some(row.copy_first(row.width()));
        } else if let Some(shape) = &shape {
            visit(shape, row)?;
        }
    }
    if let (Some(player), Some(shape)) = (lone_cell, &shape) {
        visit(shape, &player)?;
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
fn shape_under(
    row: &RawRow,
    title_line: Option<usize>,
    shape_above: Option<&TableShape>,
    first_shape: &TableShape,
) -> Option<TableShape> {
    let has_this_header = |shape: &TableShape| {
        let header = shape.header.as_ref();
        header.is_some_and(|header| filled(header).eq(filled(row)))
    };
    // A long table repeats its header, but has no title in its middle.
    if title_line.is_none() && shape_above.is_some_and(has_this_header) {
        return shape_above.cloned();
    }
    let mut shape = first_shape.clone();
    if !has_this_header(first_shape) {
        let header = Header::new(first_shape.separator, row, &[], first_shape.kind);
        if !header.is_complete() {
            return None;
        }
        shape = TableShape::as_headed(&header, first_shape.kind);
        // A second page writes its names and teams as the first did.
        if shape.columns.name_parts.len() == first_shape.columns.name_parts.len() {
            shape.columns.name_form = first_shape.columns.name_form;
        }
        shape.columns.team_form = first_shape.columns.team_form;
    }
    shape.later_table = Some(title_line.unwrap_or(row.line));
    Some(shape)
}

/// Returns the cells that hold something, each with its column.
fn filled(row: &RawRow) -> impl Iterator<Item = (usize, &str)> {
    let cells = row.cells().map(str::trim).enumerate();
    cells.filter(|(_, cell)| !cell.is_empty())
}
