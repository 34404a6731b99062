//! The shape of a table: what separates its cells, where its header is, and what its columns hold.

use super::column_kind::Figure;
use super::columns::{Columns, column_number};
use super::header::Header;
use super::pitching_columns::PitchingColumns;
use super::split::{RawRow, Separator};
use super::{TableKind, cells, corrections, fit, guess, keywords};
use crate::formats::{ImportNote, LocatedError, TableError};

/// All that must be known of a table before its rows can be read.
#[derive(Clone, Debug)]
pub struct TableShape {
    pub kind: TableKind,
    pub separator: Separator,
    pub columns: Columns,
    /// The row of headings. Without one, the columns are a guess.
    pub header: Option<RawRow>,
    /// The column that has a number in nearly every player's row.
    pub main_figure: Option<usize>,
    /// The line on which the table begins, unless it is the first in its text.
    pub later_table: Option<usize>,
}

impl TableShape {
    /// Works out the shape of a table, by its header or else by its cells, and adds to `notes` what
    /// it had to guess.
    pub fn detect(
        text: &str,
        kind: TableKind,
        notes: &mut Vec<ImportNote>,
    ) -> Result<TableShape, LocatedError> {
        if let Some(header) = Header::find(text, kind, Header::is_complete) {
            return TableShape::under(header, kind, notes);
        }
        let has_figures =
            |header: &Header| header.is_partial() && header.columns.main_figure().is_some();
        if let Some(mut header) = Header::find(text, kind, has_figures) {
            let Some(name) = guess::name_column(&header) else {
                let error = match (kind, header.columns.pitcher) {
                    (TableKind::Batting, Some(_)) => TableError::Pitchers,
                    _ => TableError::NoNameColumn,
                };
                return Err(error.on_line(header.row.line));
            };
            notes.push(ImportNote::NameColumn(column_number(name)));
            header.columns.name_parts = vec![name];
            return TableShape::under(header, kind, notes);
        }
        match kind {
            TableKind::Batting => TableShape::of_batters_without_header(text, notes),
            TableKind::Pitching => Err(TableError::NotPitchers.into()),
        }
    }

    fn under(
        mut header: Header,
        kind: TableKind,
        notes: &mut Vec<ImportNote>,
    ) -> Result<TableShape, LocatedError> {
        let whole = TableShape::as_headed(&header, kind);
        header.beneath.retain(|row| whole.is_player_row(row));
        corrections::apply(&mut header, notes);
        fit::check(&header).map_err(|error| error.on_line(header.row.line))?;

        let mut unused = Vec::new();
        for (column, heading) in header.row.cells().enumerate() {
            let is_of_this_kind = header.pitching.kind_of(column) == kind;
            if is_of_this_kind && !header.columns.uses(column) && cells::has_letter(heading) {
                unused.push(cells::kept(heading.trim()));
            }
        }
        if !unused.is_empty() {
            notes.push(ImportNote::UnusedColumns(unused));
        }
        Ok(TableShape::as_headed(&header, kind))
    }

    /// Returns the shape that a header gives, without looking at any row.
    pub fn as_headed(header: &Header, kind: TableKind) -> TableShape {
        TableShape {
            kind,
            separator: header.separator,
            columns: header.columns.clone(),
            header: Some(header.row.clone()),
            main_figure: header.columns.main_figure(),
            later_table: None,
        }
    }

    fn of_batters_without_header(
        text: &str,
        notes: &mut Vec<ImportNote>,
    ) -> Result<TableShape, LocatedError> {
        let is_of_pitchers =
            |header: &Header| header.pitching == PitchingColumns::All && header.is_partial();
        if let Some(header) = Header::find(text, TableKind::Pitching, is_of_pitchers) {
            return Err(TableError::Pitchers.on_line(header.row.line));
        }
        // Half a header must not pass for a title: `Name,OBP` holds no batting averages.
        if let Some(header) = Header::find(text, TableKind::Batting, Header::is_partial) {
            return Err(TableError::NoAverageColumn.on_line(header.row.line));
        }

        let guess = guess::best_guess(text).ok_or(TableError::NoTable)?;
        let separator = guess.separator;
        let columns = guess.into_columns()?;
        if let (Some(name), Some(average)) = (columns.player(), columns.of(Figure::Average)) {
            notes.push(ImportNote::Columns {
                name: column_number(name),
                average: column_number(average),
            });
        }
        Ok(TableShape {
            kind: TableKind::Batting,
            separator,
            main_figure: columns.main_figure(),
            columns,
            header: None,
            later_table: None,
        })
    }

    /// Returns the heading of a column.
    pub fn heading(&self, column: usize) -> &str {
        let heading = self.header.as_ref().map(|header| header.cell(column));
        heading.unwrap_or_default().trim()
    }

    /// Returns whether a row beneath the header is a player's: not a blank row, a rule or totals.
    ///
    /// Every row of a league-wide table comes through here, so it looks at few cells.
    pub fn is_player_row(&self, row: &RawRow) -> bool {
        let player = row.optional_cell(self.columns.player()).trim();
        if self.repeats_heading(player) {
            return false;
        }
        if player.is_empty() {
            // Figures without a name are kept, so that the person is told of the missing name.
            let figure = row.optional_cell(self.main_figure);
            return !cells::is_blank(figure) && !row.cells().any(keywords::is_total);
        }
        // An id is never "Totals", so a league's worth of ids need not be folded to find that out.
        !self.columns.has_names() || !(keywords::is_total(player) || cells::is_rule(player))
    }

    /// Returns whether a row's `player` cell is the heading again, as in long tables.
    fn repeats_heading(&self, player: &str) -> bool {
        let heading = self.columns.player().map(|column| self.heading(column));
        !player.is_empty() && heading.is_some_and(|heading| heading.eq_ignore_ascii_case(player))
    }

    /// Returns a row with an average that was cut at its comma joined again, or an error if it is
    /// still wider than the header.
    pub fn fit_row(&self, row: &RawRow) -> Result<RawRow, TableError> {
        let mut row = row.copy_first(row.width());
        let width = self.width();
        if row.width() > width {
            row.join_decimal_comma(self.separator);
        }
        if self.header.is_some() && !row.cells().skip(width).all(cells::is_blank) {
            return Err(TableError::ExtraCells);
        }
        Ok(row)
    }

    /// Returns how many cells a row should have. Without a header, it should end with its average.
    pub fn width(&self) -> usize {
        match &self.header {
            Some(header) => header.width(),
            None => self.main_figure.map_or(0, |column| column + 1),
        }
    }
}
