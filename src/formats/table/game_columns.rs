//! Tables that run across the page, with a group of columns for each game or month.

use super::column_kind::{Figure, MOST_AT_BATS_IN_A_GAME};
use super::header::Header;
use super::sample::{Column, is_most};
use super::split::RawRow;
use super::{TableKind, headings, numbers};
use crate::formats::ImportNote;

/// If at-bats have several columns, makes `header` read the group that is the total of the others,
/// or else the sum of all the games. Any other table is read by its leftmost group.
pub fn recognise(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let at_bats = columns_of(Figure::AT_BATS, header);
    if at_bats.len() < 2 || header.columns.of(Figure::AT_BATS).is_none() {
        return;
    }
    let total_group = (0..at_bats.len()).find(|&group| is_total(group, &at_bats, &header.beneath));
    let is_of_a_game = |cell: &str| numbers::count(cell) <= Some(MOST_AT_BATS_IN_A_GAME);
    let are_games = at_bats.iter().all(|&column| {
        let mut cells = Column::of(&header.beneath, column).filled();
        cells.all(is_of_a_game)
    });
    if total_group.is_none() && !are_games {
        return;
    }

    for (figure, _) in header.columns.figures.clone() {
        let columns = columns_of(figure, header);
        if columns.len() != at_bats.len() {
            continue;
        }
        if let Some(group) = total_group {
            header.columns.set_figure(figure, columns[group]);
        } else {
            let later_games = columns[1..].iter().map(|&column| (figure, column));
            header.columns.later_games.extend(later_games);
        }
    }
    if header.columns.averages.len() > 1 {
        // Each group has an average of its own, so the one that matters is worked out afresh.
        header.columns.averages.clear();
    }
    notes.push(match total_group {
        Some(_) => ImportNote::TotalColumns,
        None => ImportNote::GamesAcross(at_bats.len()),
    });
}

/// Returns every column of a batter's figure, from left to right.
fn columns_of(figure: Figure, header: &Header) -> Vec<usize> {
    let mut columns = Vec::new();
    for (column, heading) in header.row.cells().enumerate() {
        let is_batting = header.pitching.kind_of(column) == TableKind::Batting;
        if is_batting && headings::figure(heading, TableKind::Batting) == Some(figure) {
            columns.push(column);
        }
    }
    columns
}

/// Returns whether one of the columns of `at_bats` is the sum of the others, in most rows.
fn is_total(group: usize, at_bats: &[usize], rows: &[RawRow]) -> bool {
    let count = |row: &RawRow, column| u64::from(numbers::count(row.cell(column)).unwrap_or(0));
    let is_half_of_all = |row: &RawRow| {
        let all: u64 = at_bats.iter().map(|&column| count(row, column)).sum();
        2 * count(row, at_bats[group]) == all
    };
    // Of two columns, either would be the "sum" of the other.
    at_bats.len() > 2 && is_most(rows.iter().map(is_half_of_all))
}
