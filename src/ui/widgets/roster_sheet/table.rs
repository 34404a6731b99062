//! A table of players, which shows as many of their figures as its width allows.

use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::game::Name;
use crate::game::roster::RosterPosition;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::text;

/// The number and the position before a name, each with a space after it.
const PREFIX_WIDTH: usize = 5;

/// The players, and their figures with the most telling first.
pub struct Table {
    pub title: &'static str,
    pub players: Vec<PlayerLabel>,
    pub columns: Vec<Column>,
}

/// What stands before a player's figures.
pub struct PlayerLabel {
    /// His place in the batting order, from 1.
    pub number: Option<usize>,
    pub position: Option<RosterPosition>,
    pub name: Name,
}

/// One figure of every player.
pub struct Column {
    heading: &'static str,
    /// A cell is `None` where the figure is not known.
    cells: Vec<Option<String>>,
    width: usize,
}

impl Column {
    /// Returns a column with room for at least three digits.
    pub fn new(heading: &'static str, cells: Vec<Option<String>>) -> Column {
        let mut width = text::width(heading);
        for cell in cells.iter().flatten() {
            width = width.max(text::width(cell));
        }
        let column = Column {
            heading,
            cells,
            width,
        };
        column.with_room_for("100")
    }

    /// Makes room for `figure` even if nobody needs it, so that one table lines up with the next.
    pub fn with_room_for(mut self, figure: &str) -> Column {
        self.width = self.width.max(text::width(figure));
        self
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }
}

impl Table {
    /// Returns the table as it is set in `width` columns.
    pub fn fit(&self, width: u16) -> FittedTable<'_> {
        const WIDTH_FOR_WIDE_GAPS: u16 = 50;
        /// A name is cut short to make room for this many figures, but not for more.
        const MAIN_FIGURES: usize = 3;
        const SHORT_NAME_WIDTH: usize = 14;
        const WHOLE_NAME_WIDTH: usize = 19;
        /// Past this, the eye loses its way from a name to its figures.
        const MOST_NAME_WIDTH: usize = 28;

        let gap = if width >= WIDTH_FOR_WIDE_GAPS { 2 } else { 1 };
        let mut name_width = usize::from(width).saturating_sub(PREFIX_WIDTH);
        let mut columns = Vec::new();
        for column in self.columns.iter().filter(|column| !column.is_empty()) {
            let least_name_width = if columns.len() < MAIN_FIGURES {
                SHORT_NAME_WIDTH
            } else {
                WHOLE_NAME_WIDTH
            };
            let column_width = gap + column.width;
            if name_width < least_name_width + column_width {
                break;
            }
            name_width -= column_width;
            columns.push((column, column_width));
        }
        FittedTable {
            table: self,
            name_width: name_width.min(MOST_NAME_WIDTH),
            columns,
        }
    }
}

/// A table with the widths of its columns settled.
pub struct FittedTable<'a> {
    table: &'a Table,
    name_width: usize,
    /// The columns that are shown, each with its width.
    columns: Vec<(&'a Column, usize)>,
}

impl FittedTable<'_> {
    /// Returns the width of a row. It is less than was offered if there are few figures.
    pub fn width(&self) -> u16 {
        (PREFIX_WIDTH + self.name_width + text::width(&self.headings())) as u16
    }

    /// Returns the headings of the figures, which end where a row does.
    pub fn headings(&self) -> String {
        let columns = self.columns.iter();
        columns
            .map(|&(column, width)| text::right(column.heading, width))
            .collect()
    }

    /// Returns the row that has the title and the headings.
    pub fn title_row(&self) -> Line<'static> {
        let title = text::fit(self.table.title, PREFIX_WIDTH + self.name_width);
        line([
            span(title, Ink::Dim).bold(),
            span(self.headings(), Ink::Dim),
        ])
    }

    /// Returns a row for each player.
    pub fn rows(&self) -> Vec<Line<'static>> {
        let mut rows = Vec::new();
        for (index, player) in self.table.players.iter().enumerate() {
            let number = player.number.map(|number| number.to_string());
            let position = player.position.map(RosterPosition::abbreviation);
            let mut row = line([
                span(text::fit(&number.unwrap_or_default(), 2), Ink::Faint),
                span(text::fit(position.unwrap_or_default(), 3), Ink::Dim),
                span(text::fit(player.name.as_str(), self.name_width), Ink::Text),
            ]);
            for (place, &(column, width)) in self.columns.iter().enumerate() {
                let ink = if place == 0 { Ink::Amber } else { Ink::Dim };
                let cell = column.cells[index].as_deref().unwrap_or_default();
                row.push_span(span(text::right(cell, width), ink));
            }
            rows.push(row);
        }
        rows
    }
}
