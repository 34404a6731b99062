//! What the cells at the top of a column show, where its heading alone would mislead.

use super::column_kind::Figure;
use super::columns::{NameForm, TeamForm};
use super::header::Header;
use super::joined_cells::{BoxScoreName, TeamCode};
use super::sample::Column;
use super::{Grouping, cells, numbers};
use crate::formats::ImportNote;

/// Corrects the columns of `header` by the players' rows beneath it, and notes what that decides.
pub fn apply(header: &mut Header, notes: &mut Vec<ImportNote>) {
    take_season_averages(header, notes);
    forget_row_numbers(header);
    forget_counts_that_are_words(header);
    recognise_joined_cells(header, notes);
    recognise_merged_cells(header, notes);
}

/// In a box score, "Season" heads the season's averages and not a year.
fn take_season_averages(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let Some(column) = header.columns.year else {
        return;
    };
    if !Column::of(&header.beneath, column).is_mostly(numbers::is_rate) {
        return;
    }
    header.columns.year = None;
    if header.columns.of(Figure::AT_BATS).is_some() {
        header.columns.averages = vec![column];
        let heading = cells::kept(header.row.cell(column).trim());
        notes.push(ImportNote::SeasonAverages(heading));
    }
}

/// "No" and "Pos" may only count the rows.
fn forget_row_numbers(header: &mut Header) {
    let counts_the_rows = |column: &usize| Column::of(&header.beneath, *column).counts_upwards();
    header
        .columns
        .number
        .take_if(|column| counts_the_rows(column));
    let positions = &mut header.columns.positions;
    positions.retain(|column| !counts_the_rows(column));
}

/// A heading of one letter may stand for anything. At-bats cannot, so they are left to `fit`.
fn forget_counts_that_are_words(header: &mut Header) {
    header.columns.figures.retain(|&(figure, column)| {
        let is_essential = [Figure::AT_BATS, Figure::Innings].contains(&figure);
        is_essential || !Column::of(&header.beneath, column).is_mostly(cells::is_word)
    });
}

fn recognise_joined_cells(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let columns = &mut header.columns;
    if let [name] = columns.name_parts[..]
        && Column::of(&header.beneath, name).is_mostly(|cell| BoxScoreName::parse(cell).is_some())
    {
        columns.name_form = NameForm::BoxScore;
    }
    if let Some(&team) = columns.teams.first()
        && Column::of(&header.beneath, team).is_mostly(|cell| TeamCode::parse(cell).is_some())
    {
        columns.team_form = TeamForm::Code;
        notes.push(ImportNote::TeamCodes);
    }
}

/// A blank team is either the one above, or that of a free agent.
fn recognise_merged_cells(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let columns = &mut header.columns;
    let groupings = [
        (Grouping::Team, columns.teams.first().copied()),
        (Grouping::Year, columns.year),
        (Grouping::League, columns.league),
    ];
    for (grouping, column) in groupings {
        if let Some(column) = column
            && Column::of(&header.beneath, column).looks_merged()
        {
            columns.merged.push(column);
            notes.push(ImportNote::BlankMeansAbove(grouping));
        }
    }
}
