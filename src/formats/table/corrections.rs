//! What the cells at the top of a column show, where its heading alone would mislead.

use super::column_kind::Figure;
use super::columns::{NameForm, TeamForm};
use super::header::Header;
use super::joined_cells::{BoxScoreName, TeamCode, numbered_name};
use super::sample::{Column, is_most};
use super::split::RawRow;
use super::{Grouping, cells, game_columns, keywords, numbers};
use crate::formats::ImportNote;

/// Corrects the columns of `header` by the players' rows beneath it, and notes what that decides.
pub fn apply(header: &mut Header, notes: &mut Vec<ImportNote>) {
    take_season_averages(header, notes);
    forget_years_at_school(header);
    forget_row_numbers(header);
    forget_counts_that_are_words(header);
    forget_family_names_that_are_said_twice(header);
    game_columns::recognise(header, notes);
    recognise_singles(header);
    recognise_joined_cells(header, notes);
    recognise_merged_cells(header, notes);
    recognise_merged_names(header, notes);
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

/// On a college's roster, "Year" tells freshmen from seniors.
fn forget_years_at_school(header: &mut Header) {
    let has_classes =
        |column: &mut usize| Column::of(&header.beneath, *column).is_mostly(keywords::is_class);
    header.columns.year.take_if(has_classes);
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

/// Beside a column of family names, `이름` may still hold the whole name. And `성` also means sex.
fn forget_family_names_that_are_said_twice(header: &mut Header) {
    const SYLLABLES_IN_A_WHOLE_NAME: usize = 3;
    let columns = &mut header.columns;
    let is_whole = |name: &str| {
        name.chars().count() >= SYLLABLES_IN_A_WHOLE_NAME && name.starts_with(cells::is_hangul)
    };
    if columns.name_form == NameForm::AfterFamilyName
        && Column::of(&header.beneath, columns.name_parts[0]).is_mostly(is_whole)
    {
        columns.name_parts.truncate(1);
        columns.name_form = NameForm::Plain;
    }
}

/// Some clubs count only singles under "Hits", which their averages show.
fn recognise_singles(header: &mut Header) {
    let columns = &header.columns;
    if !columns.has_extra_base_hits() {
        return;
    }
    let Some(column) = columns.of(Figure::HITS) else {
        return;
    };
    let has_only_singles = |row: &RawRow| {
        let count = |figure| numbers::count(columns.cell(row, figure));
        let average = numbers::share(columns.cell(row, Figure::Average))?;
        let (stated, at_bats) = (count(Figure::HITS)?, count(Figure::AT_BATS)?);
        let others = Figure::EXTRA_BASE_HITS.into_iter().filter_map(count);
        let hits = others.fold(stated, u32::saturating_add);
        (hits > stated).then(|| {
            numbers::agree(average, hits, at_bats) && !numbers::agree(average, stated, at_bats)
        })
    };
    if is_most(header.beneath.iter().filter_map(has_only_singles)) {
        header.columns.set_figure(Figure::Singles, column);
    }
}

fn recognise_joined_cells(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let columns = &mut header.columns;
    if let [name] = columns.name_parts[..] {
        let names = Column::of(&header.beneath, name);
        // A list of only names and averages, as dugout exports, keeps its names as they are.
        let has_counts = !columns.figures.is_empty();
        if names.is_mostly(|cell| BoxScoreName::parse(cell).is_some()) {
            columns.name_form = NameForm::BoxScore;
        } else if has_counts && names.is_mostly(|cell| numbered_name(cell).is_some()) {
            columns.name_form = NameForm::Numbered;
            notes.push(ImportNote::NumbersInNames);
        }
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

/// A log of games may give each player's name only in the first of his rows.
fn recognise_merged_names(header: &mut Header, notes: &mut Vec<ImportNote>) {
    let columns = &mut header.columns;
    if let Some(name) = columns.player()
        && columns.game.is_some()
        && Column::of(&header.beneath, name).looks_merged()
    {
        columns.merged.push(name);
        notes.push(ImportNote::BlankNameMeansAbove);
    }
}
