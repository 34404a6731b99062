//! Finding the row of headings near the top of a table.

use super::columns::Columns;
use super::pitching_columns::PitchingColumns;
use super::split::{RawRow, Separator};
use super::{TableKind, cells, headings, keywords, numbers, sample};

/// A row with fewer filled cells than this may be a title, such as "Batters".
const FEWEST_HEADINGS: usize = 2;

/// A row, taken as a table's header.
pub struct Header {
    pub separator: Separator,
    pub row: RawRow,
    pub columns: Columns,
    pub pitching: PitchingColumns,
    /// Some of the rows beneath it, down to the next header.
    pub beneath: Vec<RawRow>,
}

impl Header {
    /// Takes `row` as the header of a table of this `kind`. `later_rows` are those that follow it.
    pub fn new(
        separator: Separator,
        row: &RawRow,
        later_rows: &[RawRow],
        kind: TableKind,
    ) -> Header {
        let own_rows = later_rows.iter().take_while(|row| !is_header(row));
        let beneath: Vec<RawRow> = own_rows.cloned().collect();
        let pitching = PitchingColumns::of(row, &beneath);
        let own_headings = pitching.headings_of(row, kind);
        Header {
            separator,
            columns: Columns::from_header(&own_headings, kind, |column| {
                pitching.kind_of(column) == kind
            }),
            row: row.copy_first(sample::MOST_COLUMNS),
            pitching,
            beneath,
        }
    }

    /// Returns the first row that `is_wanted` accepts as a header, trying each separator in turn.
    pub fn find(
        text: &str,
        kind: TableKind,
        is_wanted: impl Fn(&Header) -> bool,
    ) -> Option<Header> {
        for separator in Separator::ALL {
            let rows = sample::top_rows(text, separator);
            for (index, row) in rows.iter().enumerate() {
                if !row.cells().any(is_known_heading) {
                    continue;
                }
                let header = Header::new(separator, row, &rows[index + 1..], kind);
                if is_wanted(&header) {
                    return Some(header);
                }
            }
        }
        None
    }

    /// Returns whether it heads both the players and their figures.
    pub fn is_complete(&self) -> bool {
        self.columns.player().is_some() && self.columns.main_figure().is_some()
    }

    /// Returns whether it heads the players or their figures, and is neither a title nor a
    /// player's own row.
    pub fn is_partial(&self) -> bool {
        if self.columns.player().is_none() && self.columns.main_figure().is_none() {
            return false;
        }
        filled_cells(&self.row) >= FEWEST_HEADINGS && !self.row.cells().any(numbers::is_average)
    }
}

/// Returns whether a row within a table is the header of another, or the same header again.
pub fn is_header(row: &RawRow) -> bool {
    /// Fewer figures' headings than this make a header only beside a heading of players.
    const FIGURES_ALONE: usize = 3;
    /// A row may give "Batter" as a position, so that word alone makes no header of a short row.
    const CELLS_WITHOUT_FIGURES: usize = 6;

    // A box score has the innings' numbers among its headings, but never a decimal.
    if row.width() > sample::MOST_COLUMNS || row.cells().any(numbers::has_decimals) {
        return false;
    }
    let heads_a_figure = |cell: &&str| {
        let is_known = headings::figure(cell, TableKind::Batting).is_some()
            || headings::is_only_of_pitchers(cell);
        is_known && !keywords::is_position(cell)
    };
    let figures = row.cells().filter(heads_a_figure).count();
    if figures >= FIGURES_ALONE {
        return true;
    }
    (figures > 0 || filled_cells(row) >= CELLS_WITHOUT_FIGURES)
        && !row.cells().any(numbers::is_number)
        && row.cells().any(headings::is_player_heading)
}

fn is_known_heading(cell: &str) -> bool {
    headings::label(cell).is_some()
        || headings::figure(cell, TableKind::Batting).is_some()
        || headings::is_only_of_pitchers(cell)
}

fn filled_cells(row: &RawRow) -> usize {
    row.cells().filter(|cell| !cells::is_blank(cell)).count()
}
