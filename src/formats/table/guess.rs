//! Guessing from its cells what a table does not say in a header.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::column_kind::Label;
use super::columns::{Columns, column_number};
use super::header::Header;
use super::split::{RawRow, Separator};
use super::{cells, headings, keywords, numbers, sample};
use crate::formats::{LocatedError, TableError};

/// The columns of names and averages that a table seems to have under one separator.
pub struct ColumnGuess {
    pub separator: Separator,
    name: usize,
    average: usize,
    /// Another column that could just as well be the average.
    other_average: Option<usize>,
    /// The line of the first row with an average.
    first_line: usize,
    /// How many rows have an average where the guess expects one.
    batters: usize,
    /// Whether the names end in figures, which then belong to columns that only spaces set apart.
    has_figures_in_names: bool,
}

/// Returns the column of names in a table that has no heading which we know for them.
pub fn name_column(header: &Header) -> Option<usize> {
    let rows = BatterRows(header.beneath.clone());
    let is_free = |column: &usize| {
        let label = headings::label(header.row.cell(*column));
        matches!(
            label,
            None | Some(
                Label::GivenName
                    | Label::FamilyName
                    | Label::LeadingFamilyName
                    | Label::BattingOrder
            )
        )
    };
    let candidates = rows
        .columns_mostly(could_be_name)
        .into_iter()
        .filter(is_free);
    rows.most_varied(candidates)
}

/// Returns the guess that explains the most batters, or `None` if the text looks like no table.
pub fn best_guess(text: &str) -> Option<ColumnGuess> {
    // Of several that are equal, `min_by_key` takes the first and `max_by_key` the last.
    Separator::ALL
        .into_iter()
        .filter_map(|separator| ColumnGuess::new(text, separator))
        .min_by_key(|guess| Reverse(guess.batters))
}

impl ColumnGuess {
    /// Returns the guess under `separator`, if that gives a column of names and one of averages.
    fn new(text: &str, separator: Separator) -> Option<ColumnGuess> {
        let rows = BatterRows::sample(text, separator);
        let averages = rows.average_columns();
        let average = *averages.first()?;
        let name = rows.most_varied(rows.columns_mostly(could_be_name))?;
        Some(ColumnGuess {
            separator,
            name,
            has_figures_in_names: separator == Separator::BeforeLastNumber
                && rows.columns_mostly(ends_in_figures).contains(&name),
            average,
            other_average: averages.get(1).copied(),
            first_line: rows.first_line()?,
            batters: rows.count_in_column(average, gives_an_average),
        })
    }

    /// Returns the columns, or an error if either of two could be the average.
    pub fn into_columns(self) -> Result<Columns, LocatedError> {
        if self.has_figures_in_names {
            return Err(TableError::NeedsHeader.on_line(self.first_line));
        }
        if let Some(other_average) = self.other_average {
            let both = [self.average, other_average].map(column_number);
            return Err(TableError::TwoAverages(both).on_line(self.first_line));
        }
        Ok(Columns {
            name_parts: vec![self.name],
            averages: vec![self.average],
            ..Columns::default()
        })
    }
}

/// The rows at the top of a table that have an average in any of their cells.
struct BatterRows(Vec<RawRow>);

impl BatterRows {
    fn sample(text: &str, separator: Separator) -> BatterRows {
        let mut rows = Vec::new();
        for mut row in sample::top_rows(text, separator) {
            row.join_decimal_comma(separator);
            if row.cells().any(gives_an_average) {
                rows.push(row);
            }
        }
        BatterRows(rows)
    }

    fn first_line(&self) -> Option<usize> {
        self.0.first().map(|row| row.line)
    }

    /// Returns the columns that could hold the averages.
    fn average_columns(&self) -> Vec<usize> {
        // A column of whole numbers could be at-bats, so one with decimals comes first.
        let with_decimals = self.columns_mostly(is_average_with_decimals);
        if !with_decimals.is_empty() {
            return with_decimals;
        }
        let whole_numbers = self.columns_mostly(numbers::is_average);
        if !whole_numbers.is_empty() {
            return whole_numbers;
        }
        // `12/40` could be a date, so it comes last.
        self.columns_mostly(gives_an_average)
    }

    /// Returns the one of `columns` that varies most, since teams repeat and names do not. Of
    /// several that vary as much, it is the leftmost.
    fn most_varied(&self, columns: impl IntoIterator<Item = usize>) -> Option<usize> {
        columns
            .into_iter()
            .min_by_key(|&column| Reverse(self.count_different_cells(column)))
    }

    /// Returns the columns in which more than half of the rows pass `test`.
    fn columns_mostly(&self, test: fn(&str) -> bool) -> Vec<usize> {
        let width = self.0.iter().map(RawRow::width).max().unwrap_or(0);
        let half_of_the_rows = self.0.len() / 2;
        (0..width)
            .filter(|&column| self.count_in_column(column, test) > half_of_the_rows)
            .collect()
    }

    fn count_in_column(&self, column: usize, test: fn(&str) -> bool) -> usize {
        self.cells_in(column).filter(|cell| test(cell)).count()
    }

    fn count_different_cells(&self, column: usize) -> usize {
        let different_cells: HashSet<&str> = self.cells_in(column).collect();
        different_cells.len()
    }

    /// Returns the trimmed cells of a column, from the rows that reach it.
    fn cells_in(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.0.iter().filter_map(move |row| row.get(column));
        cells.map(str::trim)
    }
}

fn gives_an_average(cell: &str) -> bool {
    numbers::is_average(cell) || numbers::hits_and_at_bats(cell).is_some()
}

/// Returns whether a name ends in a decimal or in two numbers. One may be part of it: `Batter 1`.
fn ends_in_figures(name: &str) -> bool {
    let mut words = name.split_whitespace().rev();
    let last = words.next().unwrap_or_default();
    let last_but_one = words.next().unwrap_or_default();
    numbers::has_decimals(last) || (numbers::is_number(last) && numbers::is_number(last_but_one))
}

fn is_average_with_decimals(cell: &str) -> bool {
    numbers::is_average(cell) && cell.parse::<u32>().is_err()
}

fn could_be_name(cell: &str) -> bool {
    cells::has_letter(cell) && !numbers::is_average(cell) && !keywords::is_position(cell)
}
