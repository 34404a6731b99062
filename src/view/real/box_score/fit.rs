//! Setting a table in rows of some width.

use super::table::{Detail, Figure, PlayerRow, Table};
use super::{Role, Row};
use crate::game::Pair;
use crate::words::text;

/// A position, and the space after it.
const POSITION_WIDTH: usize = 3;
const SUBSTITUTE_INDENT: usize = 1;
/// Every column has room for two digits, so that a table keeps its shape as the game goes on.
const LEAST_FIGURE_WIDTH: usize = 2;
/// A name that needs more than this is cut, since it is not worth a column of figures.
const MOST_KEPT_FOR_SHORT_NAMES: usize = 15;
/// The most spaces before a figure.
const WIDEST_GAP: usize = 3;

/// How the headings of the columns are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Headings {
    Across,
    /// Hangul runs down the column, as it does in a Korean newspaper. Other letters stay across.
    Down,
}

/// The shapes that a table can take, the best first.
const SHAPES: [(Detail, Headings); 6] = [
    (Detail::Most, Headings::Across),
    (Detail::Usual, Headings::Across),
    (Detail::Usual, Headings::Down),
    (Detail::Brief, Headings::Across),
    (Detail::Brief, Headings::Down),
    (Detail::Least, Headings::Down),
];

/// A column that has been given room.
struct ShownColumn {
    /// Its place among the table's columns.
    index: usize,
    /// Its heading, from top to bottom.
    heading: Vec<String>,
    /// This includes the gap before it.
    width: usize,
}

/// The columns and names that fit a width. Both teams share one, so that their tables look alike.
pub struct Fit {
    columns: Vec<ShownColumn>,
    /// The room before the first figure.
    label_width: usize,
    position_width: usize,
    has_whole_names: bool,
}

impl Fit {
    pub fn new(tables: &Pair<Table>, width: usize) -> Fit {
        let players = || tables.iter().flat_map(|table| &table.players);
        let has_positions = players().any(|player| !player.position.is_empty());
        let position_width = if has_positions { POSITION_WIDTH } else { 0 };
        let room_for = |name: fn(&PlayerRow) -> &str| {
            let needs = players().map(|player| text::width(name(player)) + beside_name(player));
            position_width + needs.max().unwrap_or(0)
        };
        let for_whole_names = room_for(|player| &player.whole_name);
        let for_short_names = room_for(|player| &player.short_name).min(MOST_KEPT_FOR_SHORT_NAMES);

        let mut columns = Vec::new();
        for (detail, headings) in SHAPES {
            columns = shown_columns(tables, detail, headings);
            let for_names = match detail {
                Detail::Most => for_whole_names,
                _ => for_short_names,
            };
            if for_names + width_of(&columns) <= width {
                break;
            }
        }
        // A figure is never cut, so the narrowest tables lose whole columns.
        while !columns.is_empty() && for_short_names / 2 + width_of(&columns) > width {
            columns.pop();
        }

        // Room that neither the names nor the title need goes between the figures.
        let titles = tables.iter().map(|table| text::width(&table.title));
        let for_labels = titles.fold(for_whole_names, usize::max);
        let spare = width.saturating_sub(for_labels + width_of(&columns));
        let more_gap = (spare / columns.len().max(1)).min(WIDEST_GAP - 1);
        for column in &mut columns {
            column.width += more_gap;
        }

        let label_width = width - width_of(&columns);
        Fit {
            columns,
            label_width,
            position_width,
            has_whole_names: for_whole_names <= label_width,
        }
    }

    /// Returns the headings, a row for each player, and the totals.
    pub fn rows(&self, table: &Table) -> Vec<Row> {
        let mut rows = self.heading_rows(table);
        rows.extend(table.players.iter().map(|player| self.player_row(player)));

        let mut totals = Row::default();
        let label = " ".repeat(self.position_width) + table.totals_label;
        totals.push(text::cut(&label, self.label_width), Role::Total);
        self.add_figures(&mut totals, &table.totals, |_| Role::Total);
        rows.push(totals);
        rows
    }

    fn heading_rows(&self, table: &Table) -> Vec<Row> {
        let heights = self.columns.iter().map(|column| column.heading.len());
        let height = heights.max().unwrap_or(1);
        let mut rows = vec![Row::default(); height];
        let title = if text::width(&table.title) <= self.label_width {
            table.title.clone()
        } else {
            text::cut(&table.short_title, self.label_width)
        };
        rows[height - 1].push(title, Role::Title(table.side));
        for (depth, row) in rows.iter_mut().enumerate() {
            row.is_joined_to_next = depth + 1 < height;
            row.pad_to(self.label_width);
            for column in &self.columns {
                // A short heading stands at the bottom, next to its figures.
                let part = (depth + column.heading.len()).checked_sub(height);
                let letters = part.map_or("", |part| &column.heading[part]);
                row.push(text::right(letters, column.width), Role::Label);
            }
        }
        rows
    }

    fn player_row(&self, player: &PlayerRow) -> Row {
        let mut row = Row::default();
        if player.is_substitute {
            row.pad_to(SUBSTITUTE_INDENT.min(self.label_width));
        }
        let around_name = self.position_width + beside_name(player);
        let name = if self.has_whole_names {
            &player.whole_name
        } else {
            &player.short_name
        };
        if around_name < self.label_width {
            row.push(text::fit(player.position, self.position_width), Role::Label);
            row.push(text::cut(name, self.label_width - around_name), Role::Text);
            if let Some(decision) = player.decision {
                row.push(format!(" ({decision})"), Role::Decision);
            }
        } else {
            row.push(text::cut(name, self.label_width - row.width()), Role::Text);
        }
        self.add_figures(&mut row, &player.figures, |figure| figure.role);
        row
    }

    fn add_figures(&self, row: &mut Row, figures: &[Figure], role_of: fn(&Figure) -> Role) {
        row.pad_to(self.label_width);
        for column in &self.columns {
            let figure = &figures[column.index];
            row.push(text::right(&figure.text, column.width), role_of(figure));
        }
    }
}

/// Returns the columns that a player's indent and decision take.
fn beside_name(player: &PlayerRow) -> usize {
    let indent = usize::from(player.is_substitute) * SUBSTITUTE_INDENT;
    indent
        + player
            .decision
            .map_or(0, |mark| " ()".len() + text::width(mark))
}

fn shown_columns(tables: &Pair<Table>, detail: Detail, headings: Headings) -> Vec<ShownColumn> {
    let Pair([first_table, _]) = tables;
    let mut shown = Vec::new();
    for (index, column) in first_table.columns.iter().enumerate() {
        if column.detail > detail {
            continue;
        }
        let heading: Vec<String> = if headings == Headings::Down && !column.heading.is_ascii() {
            column.heading.chars().map(String::from).collect()
        } else {
            vec![column.heading.to_owned()]
        };
        let mut widest = LEAST_FIGURE_WIDTH;
        for part in &heading {
            widest = widest.max(text::width(part));
        }
        for table in tables.iter() {
            let rows = table.players.iter().map(|player| &player.figures);
            for figures in rows.chain([&table.totals]) {
                widest = widest.max(text::width(&figures[index].text));
            }
        }
        shown.push(ShownColumn {
            index,
            heading,
            width: 1 + widest,
        });
    }
    shown
}

fn width_of(columns: &[ShownColumn]) -> usize {
    columns.iter().map(|column| column.width).sum()
}
