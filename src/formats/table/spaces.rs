//! Columns that only spaces set apart, as in a table copied from a PDF or a terminal.
//!
//! Names have spaces too, so such a table can be read only with its header. It is rewritten with
//! tabs, line for line, and then read like any other.

use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use super::column_kind::Label;
use super::header::Header;
use super::sample::{self, is_most};
use super::split::{RawRow, Separator};
use super::{TableKind, cells, headings, numbers};

const FEWEST_HEADINGS: usize = 3;
/// A longer line is no row of a table that people read.
const LONGEST_LINE: usize = 2_000;

/// Returns the text with tabs between its columns, or `None` if it is no such table.
pub fn to_tabs(text: &str) -> Option<String> {
    if !starts_with_a_table(sample::top(text)) {
        return None;
    }
    let mut tabbed = String::with_capacity(text.len());
    let mut layout: Option<Layout> = None;
    for line in text.lines() {
        if let Some(new_layout) = Layout::of_header(line) {
            tabbed += &new_layout.header_line();
            layout = Some(new_layout);
        } else if let Some(layout) = &mut layout {
            tabbed += &layout.row_line(line);
        }
        tabbed.push('\n');
    }
    Some(tabbed)
}

/// Returns whether there is a header, and most of the lines with figures beneath it fit.
fn starts_with_a_table(top: &str) -> bool {
    let mut lines = top.lines().filter(|line| !cells::is_blank(line));
    let Some(mut layout) = lines
        .by_ref()
        .take(sample::MOST_ROWS)
        .find_map(Layout::of_header)
    else {
        return false;
    };
    // "Player batting average" is a title, above lines that have one figure each.
    let least_figures = if layout.known_headings < FEWEST_HEADINGS {
        2
    } else {
        1
    };
    let beneath = lines
        .take(sample::MOST_ROWS)
        .take_while(|line| Layout::of_header(line).is_none())
        .filter(|line| line.split_whitespace().any(numbers::is_number));
    is_most(beneath.map(|line| {
        let figures = line
            .split_whitespace()
            .filter(|word| numbers::is_number(word));
        figures.count() >= least_figures && layout.cells_of(line).is_some()
    }))
}

/// What a header tells of the lines beneath it.
struct Layout<'a> {
    headings: Vec<&'a str>,
    /// The stretch of the line that each heading covers.
    spans: Vec<Range<usize>>,
    known_headings: usize,
    /// The column of names, which takes the words that are left over.
    name: usize,
    /// The columns that must not hold a word.
    figures: Vec<usize>,
    has_seen_a_row: bool,
}

impl<'a> Layout<'a> {
    fn of_header(line: &'a str) -> Option<Layout<'a>> {
        if line.len() > LONGEST_LINE || line.split_whitespace().any(numbers::is_number) {
            return None;
        }
        // A heading may have a space in it, as "Player Name" does, if wider gaps set it apart.
        let wide = split_at_wide_gaps(line);
        let is_one_heading =
            |cell: &&str| !cell.contains(char::is_whitespace) || is_known_heading(cell);
        let headings = if wide.iter().all(is_one_heading) {
            wide
        } else {
            line.split_whitespace().collect()
        };
        if headings.len() < FEWEST_HEADINGS || !headings.iter().any(|cell| names_players(cell)) {
            return None;
        }

        let row = RawRow::of_cells(&headings);
        let header = [TableKind::Batting, TableKind::Pitching]
            .into_iter()
            .map(|kind| Header::new(Separator::TAB, &row, &[], kind))
            .find(Header::is_complete)?;
        let columns = &header.columns;
        let mut figures = columns.averages.clone();
        figures.extend(columns.figures.iter().map(|&(_, column)| column));
        Some(Layout {
            known_headings: headings
                .iter()
                .filter(|cell| is_known_heading(cell))
                .count(),
            name: columns.player()?,
            figures,
            spans: spans(line, &headings),
            headings,
            has_seen_a_row: false,
        })
    }

    /// Returns the header. One that begins with the names gets a column for a number before them.
    fn header_line(&self) -> String {
        let number_heading = if self.name == 0 { "#\t" } else { "" };
        format!("{number_heading}{}", self.headings.join("\t"))
    }

    /// Returns a row. A line that does not fit becomes a name, so that it is listed as left out.
    fn row_line(&mut self, line: &str) -> String {
        let mut cells = self.cells_of(line).unwrap_or_else(|| {
            let mut cells = vec![String::new(); self.name];
            cells.push(cells::kept(line.trim()).replace(['\t', '"'], " "));
            cells
        });
        // Dots lead the eye from a name to its figures.
        let mut name = cells[self.name].as_str();
        if name.ends_with("..") {
            name = name.trim_end_matches('.');
        }
        cells[self.name] = match name.split_once(' ') {
            _ if self.name > 0 => name.to_owned(),
            Some((number, rest)) if numbers::count(number).is_some() => format!("{number}\t{rest}"),
            _ => format!("\t{name}"),
        };
        cells.join("\t")
    }

    /// Returns a cell for each heading, or `None` if the line does not fit them.
    fn cells_of(&mut self, line: &str) -> Option<Vec<String>> {
        if line.len() > LONGEST_LINE {
            return None;
        }
        let wide: Vec<String> = split_at_wide_gaps(line)
            .into_iter()
            .map(|cell| cell.replace('\t', " "))
            .collect();
        let cells = if self.fits(&wide) {
            wide
        } else if let Some(aligned) = self.aligned_cells(line) {
            aligned
        } else {
            let mut words = words(line);
            if self.starts_with_an_index(&words) {
                words.remove(0);
            }
            let left_over = words.len().checked_sub(self.headings.len())?;
            let name = words[self.name..=self.name + left_over].join(" ");
            words.splice(self.name..=self.name + left_over, [name]);
            words
        };
        if !self.fits(&cells) {
            return None;
        }
        // The first row shows which of the other columns hold figures. A later line that lacks a
        // cell then has a word in one of them.
        if !self.has_seen_a_row {
            self.has_seen_a_row = true;
            let after_name = self.name + 1..cells.len();
            let is_figure = |&column: &usize| {
                numbers::is_number(&cells[column])
                    && headings::label(self.headings[column]).is_none()
            };
            let other_figures: Vec<usize> = after_name.filter(is_figure).collect();
            self.figures.extend(other_figures);
        }
        Some(cells)
    }

    /// Returns the cells of a line that has blank ones, if each of the others stands beneath one
    /// heading of its own.
    fn aligned_cells(&self, line: &str) -> Option<Vec<String>> {
        let pieces = split_at_wide_gaps(line);
        if pieces.len() < FEWEST_HEADINGS || line.contains('\t') {
            return None;
        }
        let mut cells = vec![String::new(); self.headings.len()];
        for (piece, span) in pieces.iter().zip(spans(line, &pieces)) {
            let overlaps = |&column: &usize| {
                let heading = &self.spans[column];
                heading.start < span.end && span.start < heading.end
            };
            let mut above = (0..cells.len()).filter(overlaps);
            let column = above.next()?;
            if above.next().is_some() || !cells[column].is_empty() {
                return None;
            }
            cells[column] = (*piece).to_owned();
        }
        self.fits(&cells).then_some(cells)
    }

    /// Returns whether a number without a heading comes first, as when pandas prints a table. It
    /// shows by pushing the number of the column before the name into the name.
    fn starts_with_an_index(&self, words: &[String]) -> bool {
        let is_count = |column: usize| numbers::count(&words[column]).is_some();
        self.name > 0 && words.len() > self.headings.len() && is_count(0) && is_count(self.name)
    }

    fn fits(&self, cells: &[String]) -> bool {
        let has_word = |&column: &usize| cells::is_word(&cells[column]);
        cells.len() == self.headings.len() && !self.figures.iter().any(has_word)
    }
}

/// Returns the words of a line. The fraction in `63 2/3` innings stays with its whole number.
fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match words.last_mut() {
            Some(whole)
                if matches!(word, "1/3" | "2/3" | "⅓" | "⅔") && numbers::count(whole).is_some() =>
            {
                *whole = format!("{whole} {word}");
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// Returns where each of the `pieces` of a line stands, in the columns of a terminal.
fn spans(line: &str, pieces: &[&str]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let mut rest = line;
    let mut end = 0;
    for piece in pieces {
        let (gap, after) = rest.split_once(piece).unwrap_or_default();
        let start = end + gap.width();
        end = start + piece.width();
        spans.push(start..end);
        rest = after;
    }
    spans
}

fn split_at_wide_gaps(line: &str) -> Vec<&str> {
    let pieces = line.split("  ").map(str::trim);
    pieces.filter(|piece| !piece.is_empty()).collect()
}

fn names_players(heading: &str) -> bool {
    matches!(
        headings::label(heading),
        Some(Label::Name | Label::Player | Label::Pitcher | Label::GivenName)
    )
}

fn is_known_heading(cell: &str) -> bool {
    headings::label(cell).is_some()
        || headings::figure(cell, TableKind::Batting).is_some()
        || headings::figure(cell, TableKind::Pitching).is_some()
}
