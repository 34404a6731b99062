//! The shape of a table: what separates its cells, where its header is, and what its columns hold.

use super::columns::Columns;
use super::split::{RawRow, Separator};
use super::{cells, guess, keywords, numbers, sample};
use crate::formats::{LocatedError, TableError};

/// A row with fewer filled cells than this may be a title, such as "Batters".
const FEWEST_HEADINGS: usize = 2;

/// All that must be known of a table before its rows can be read.
#[derive(Debug)]
pub struct TableShape {
    pub separator: Separator,
    pub columns: Columns,
    /// The row of headings. Without one, the columns are a guess.
    pub header: Option<RawRow>,
}

/// A row near the top of a table, taken as its header.
pub struct Header {
    pub separator: Separator,
    pub row: RawRow,
    pub columns: Columns,
}

impl Header {
    /// Returns the first row that `is_wanted` accepts as a header, trying each separator in turn.
    pub fn find(text: &str, is_wanted: impl Fn(&Header) -> bool) -> Option<Header> {
        for separator in Separator::ALL {
            for row in sample::top_rows(text, separator) {
                let header = Header {
                    separator,
                    columns: Columns::from_header(&row),
                    row,
                };
                if is_wanted(&header) {
                    return Some(header);
                }
            }
        }
        None
    }

    /// Returns whether it heads both the players and their averages.
    fn is_complete(&self) -> bool {
        self.columns.gives_players() && self.columns.gives_averages()
    }

    /// Returns whether it heads the players or their averages, and is neither a title nor a
    /// player's own row.
    fn is_partial(&self) -> bool {
        if !self.columns.gives_players() && !self.columns.gives_averages() {
            return false;
        }
        let headings = self.row.cells().filter(|cell| !cells::is_blank(cell));
        headings.count() >= FEWEST_HEADINGS && !self.row.cells().any(numbers::is_average)
    }
}

impl TableShape {
    /// Works out the shape of a table of batters, by its header or else by its cells.
    pub fn detect(text: &str) -> Result<TableShape, LocatedError> {
        if let Some(header) = Header::find(text, Header::is_complete) {
            return Ok(TableShape {
                separator: header.separator,
                columns: header.columns,
                header: Some(header.row),
            });
        }

        // Half a header must not pass for a title: `Name,OBP` holds no batting averages.
        if let Some(header) = Header::find(text, Header::is_partial) {
            let error = if header.columns.gives_players() {
                TableError::NoAverageColumn
            } else {
                TableError::NoNameColumn
            };
            return Err(error.on_line(header.row.line));
        }

        let guess = guess::best_guess(text).ok_or(TableError::NoTable)?;
        Ok(TableShape {
            separator: guess.separator,
            columns: guess.into_columns()?,
            header: None,
        })
    }

    /// Returns whether a row is a player's: not a title, a header, a blank row or totals.
    ///
    /// Every row of a league-wide table comes through here, so it looks at few cells.
    pub fn is_player_row(&self, row: &RawRow) -> bool {
        let player = row.optional_cell(self.columns.player()).trim();
        if let Some(header) = &self.header
            && (row.line <= header.line || self.repeats_heading(header, player))
        {
            return false;
        }

        if player.is_empty() {
            // Figures without a name are kept, so that the person is told of the missing name.
            let figure = row.optional_cell(self.columns.average().or(self.columns.at_bats));
            return !cells::is_blank(figure) && !row.cells().any(keywords::is_total);
        }
        // An id is never "Totals", so a league's worth of ids need not be folded to find that out.
        !self.columns.has_names() || !keywords::is_total(player)
    }

    /// Returns whether a row's `player` cell is the heading again, as in long tables.
    fn repeats_heading(&self, header: &RawRow, player: &str) -> bool {
        let heading = header.optional_cell(self.columns.player());
        heading.trim().eq_ignore_ascii_case(player)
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
    fn width(&self) -> usize {
        match &self.header {
            Some(header) => header.width(),
            None => self.columns.average().map_or(0, |column| column + 1),
        }
    }
}
