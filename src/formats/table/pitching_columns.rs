//! Telling a table of pitchers from one of batters, and from one that has both side by side.

use super::column_kind::Figure;
use super::split::RawRow;
use super::{TableKind, headings, numbers};
use crate::game::roster::{BattingCount, PitchingCount};

/// How much of a table is about pitching.
#[derive(Debug, PartialEq, Eq)]
pub enum PitchingColumns {
    None,
    /// The table has batting too, and these columns are the pitching.
    Some(Vec<usize>),
    All,
}

impl PitchingColumns {
    /// Judges a table by its header, and by some of the `rows` beneath it.
    pub fn of(header: &RawRow, rows: &[RawRow]) -> PitchingColumns {
        let marks = marks_of_pitching(header);
        if marks.is_empty() {
            return PitchingColumns::None;
        }
        let batting: Vec<Option<Figure>> = header
            .cells()
            .map(|heading| headings::figure(heading, TableKind::Batting))
            .collect();
        let columns_of = |figure| {
            batting
                .iter()
                .filter(|&&found| found == Some(figure))
                .count()
        };
        let Some(batting_start) = batting
            .iter()
            .position(|figure| matches!(*figure, Some(Figure::Average | Figure::AT_BATS)))
        else {
            return PitchingColumns::All;
        };

        // Pitchers' tables have at-bats and averages too, which are those against them. They have
        // no runs batted in, and only one column of hits.
        let has_own_batting = columns_of(Figure::Batting(BattingCount::RunsBattedIn)) > 0
            || columns_of(Figure::HITS) > 1;
        if !has_own_batting && nearly_all_pitched(rows, &marks) {
            return PitchingColumns::All;
        }

        let mut pitching = Vec::new();
        let mut is_pitching = false;
        for column in 0..header.width() {
            if marks.contains(&column) {
                is_pitching = true;
            } else if column == batting_start {
                is_pitching = false;
            }
            if is_pitching {
                pitching.push(column);
            }
        }
        PitchingColumns::Some(pitching)
    }

    /// Returns which kind of figure stands in `column`.
    pub fn kind_of(&self, column: usize) -> TableKind {
        match self {
            PitchingColumns::All => TableKind::Pitching,
            PitchingColumns::Some(columns) if columns.contains(&column) => TableKind::Pitching,
            _ => TableKind::Batting,
        }
    }
}

/// Returns the columns whose headings only a pitcher has.
fn marks_of_pitching(header: &RawRow) -> Vec<usize> {
    let mut marks = Vec::new();
    let mut decisions = Vec::new();
    for (column, heading) in header.cells().enumerate() {
        if headings::is_only_of_pitchers(heading) {
            marks.push(column);
        }
        if let Some(Figure::Pitching(PitchingCount::Wins | PitchingCount::Losses)) =
            headings::figure(heading, TableKind::Pitching)
        {
            decisions.push(column);
        }
    }
    // A `W` alone may be a batter's walks.
    if !marks.is_empty() && decisions.len() > 1 {
        marks.extend(decisions);
    }
    marks
}

/// Returns whether at least three rows in four have a figure above zero in one of the `marks`.
fn nearly_all_pitched(rows: &[RawRow], marks: &[usize]) -> bool {
    let is_above_zero = |cell: &str| cell.contains(|digit| matches!(digit, '1'..='9' | '⅓' | '⅔'));
    let mut with_figures = 0;
    let mut pitched = 0;
    for row in rows {
        if row.cells().any(numbers::is_number) {
            with_figures += 1;
        }
        if marks.iter().any(|&mark| is_above_zero(row.cell(mark))) {
            pitched += 1;
        }
    }
    4 * pitched >= 3 * with_figures
}
