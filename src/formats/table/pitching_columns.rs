//! Telling a table of pitchers from one of batters, and from one that has both side by side.

use std::ops::Range;

use super::column_kind::{Figure, Label};
use super::sample::is_most;
use super::split::RawRow;
use super::{TableKind, cells, headings, innings, numbers};
use crate::game::roster::{BattingCount, PitchingCount};

/// How much of a table is about pitching.
#[derive(Debug, PartialEq, Eq)]
pub enum PitchingColumns {
    None,
    /// The table has batting too, and these columns are the pitching.
    Some(Vec<usize>),
    /// The pitchers are a list of their own beside the batters, with their names in this column.
    Beside(usize),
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

        let first_mark = marks.iter().copied().min().unwrap_or(0);
        if let Some(names) = second_names(header, batting_start..first_mark) {
            return PitchingColumns::Beside(names);
        }

        // Pitchers' tables have at-bats and averages too, which are those against them. They have
        // no runs batted in, and only one column of hits.
        let has_own_batting = columns_of(Figure::Batting(BattingCount::RunsBattedIn)) > 0
            || columns_of(Figure::HITS) > 1
            || at_bats_do_not_fit_the_innings(header, rows);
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
            PitchingColumns::Beside(names) if column >= *names => TableKind::Pitching,
            _ => TableKind::Batting,
        }
    }

    /// Returns `header` with only the headings that apply to the players of this `kind`.
    pub fn headings_of(&self, header: &RawRow, kind: TableKind) -> RawRow {
        let has_two_lists = matches!(self, PitchingColumns::Beside(_));
        let mut kept = Vec::new();
        for (column, heading) in header.cells().enumerate() {
            // The batters' own column of pitchers names the starter, even if he has no figures.
            let is_shared = || {
                headings::is_team_heading(heading)
                    || headings::label(heading) == Some(Label::Pitcher)
            };
            let is_of_other_list = has_two_lists && self.kind_of(column) != kind && !is_shared();
            kept.push(if is_of_other_list { "" } else { heading });
        }
        RawRow::of_cells(&kept)
    }
}

/// Returns the one of `columns` that heads names, if an earlier column does too.
fn second_names(header: &RawRow, mut columns: Range<usize>) -> Option<usize> {
    let mut earlier = header.cells().take(columns.start);
    let first = earlier.find(|heading| headings::is_player_heading(heading))?;
    columns.find(|&column| {
        let heading = header.cell(column);
        matches!(headings::label(heading), Some(Label::Name | Label::Pitcher))
            || cells::is_same_name(heading, first)
    })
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

/// Returns whether most rows have far more or far fewer at-bats than a pitcher faces in his innings.
fn at_bats_do_not_fit_the_innings(header: &RawRow, rows: &[RawRow]) -> bool {
    let column_of = |figure, kind| {
        let mut cells = header.cells();
        cells.position(|heading| headings::figure(heading, kind) == Some(figure))
    };
    let at_bats_column = column_of(Figure::AT_BATS, TableKind::Batting);
    let innings_column = column_of(Figure::Innings, TableKind::Pitching);
    is_most(rows.iter().filter_map(|row| {
        let at_bats = u64::from(numbers::count(row.get(at_bats_column?)?)?);
        let outs = u64::from(innings::outs(row.get(innings_column?)?)?);
        // One bad inning may have ten at-bats and no out. An app writes 0 for what nobody kept.
        Some(at_bats > 3 * outs + 10 || (at_bats > 0 && 2 * at_bats < outs))
    }))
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
