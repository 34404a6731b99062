//! A table of players and their figures, before it is given a width.

use super::Role;
use crate::game::Side;
use crate::words::Words;

/// How much of a table is shown. Each level has the columns of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    Least,
    Brief,
    Usual,
    Most,
}

/// A column that counts something in a batter's or a pitcher's `Line`: the level at which it is
/// first shown, its heading, and its count.
pub type Counted<Line> = (Detail, fn(Words) -> &'static str, fn(&Line) -> u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column {
    pub heading: &'static str,
    /// The level at which it is first shown.
    pub detail: Detail,
}

/// One cell, as it is printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub text: String,
    pub role: Role,
}

impl Figure {
    pub fn count(count: u32) -> Figure {
        Figure {
            text: count.to_string(),
            role: if count == 0 { Role::Zero } else { Role::Text },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerRow {
    /// Empty for a pitcher, and where it is not known.
    pub position: &'static str,
    pub is_substitute: bool,
    pub whole_name: String,
    pub short_name: String,
    pub decision: Option<&'static str>,
    /// One for each column.
    pub figures: Vec<Figure>,
}

/// One team's batters, or its pitchers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub side: Side,
    pub title: String,
    /// What stands for the title where that does not fit.
    pub short_title: String,
    pub columns: Vec<Column>,
    pub players: Vec<PlayerRow>,
    pub totals_label: &'static str,
    /// One for each column.
    pub totals: Vec<Figure>,
}

impl Table {
    pub(super) fn remove_last_column(&mut self) {
        self.columns.pop();
        self.totals.pop();
        for player in &mut self.players {
            player.figures.pop();
        }
    }
}

/// Returns the columns that `counted` describes.
pub fn columns_of<Line>(counted: &[Counted<Line>], words: Words) -> Vec<Column> {
    let mut columns = Vec::new();
    for &(detail, heading, _) in counted {
        let heading = heading(words);
        columns.push(Column { heading, detail });
    }
    columns
}

/// Returns what `line` has in each of the `counted` columns.
pub fn figures_of<Line>(counted: &[Counted<Line>], line: &Line) -> Vec<Figure> {
    let counts = counted.iter().map(|(_, _, count)| count(line));
    counts.map(Figure::count).collect()
}
