//! What one row of a table says of a player.

use super::column_kind::{Figure, MOST_AT_BATS_IN_A_GAME};
use super::columns::{Columns, NameForm, TeamForm, column_number};
use super::figures::Figures;
use super::joined_cells::{BoxScoreName, TeamCode, numbered_name};
use super::shape::TableShape;
use super::split::RawRow;
use super::{TableKind, batting_line, cells, keywords, names, numbers, pitching_line, positions};
use crate::formats::{ImportNote, TableError};
use crate::game::roster::{BattingStats, PitchingStats, RosterPosition, ShirtNumber};
use crate::game::{Average, AverageError};

/// A player as a table gives them. Neither the name nor the figures need be valid.
#[derive(Clone, Debug)]
pub struct PlayerRow {
    /// The line on which the row starts, counted from 1.
    pub line: usize,
    pub name: String,
    /// The average as the table writes it, or as `hits/at-bats` if it was worked out.
    pub average_text: String,
    pub average: Result<Average, AverageError>,
    pub is_pitcher: bool,
    pub position: Option<RosterPosition>,
    pub number: Option<ShirtNumber>,
    pub stats: BattingStats,
    /// Only a table of pitchers fills this in.
    pub(super) pitching: PitchingStats,
    /// The player's place in the batting order, counted from 1.
    pub(super) batting_order: Option<u32>,
    /// It is empty if the table has no ids.
    pub(super) id: String,
    /// How many rows of the table were added up to make this one.
    pub(super) rows: usize,
    /// The line on which his table begins, unless that is the first in the text.
    pub(super) later_table: Option<usize>,
    /// Whether the row has "Total" in place of a game's date.
    pub(super) is_subtotal: bool,
}

impl PlayerRow {
    /// Reads the player in `row`. If the table has only ids, the name is empty.
    pub(super) fn read(
        row: &RawRow,
        shape: &TableShape,
        notes: &mut Vec<ImportNote>,
    ) -> Result<PlayerRow, TableError> {
        let columns = &shape.columns;
        check_names_agree(row, columns)?;
        check_averages_agree(row, columns)?;

        let average_text = columns.cell(row, Figure::Average).trim();
        let position_cells = position_cells(row, columns);
        let game = row.optional_cell(columns.game);
        let mut player = PlayerRow {
            line: row.line,
            name: read_name(row, columns),
            average_text: cells::kept(average_text),
            average: numbers::average(average_text, notes),
            is_pitcher: position_cells.iter().copied().any(keywords::is_pitcher),
            position: read_position(&position_cells),
            number: ShirtNumber::parse(&cells::bare_number(row.optional_cell(columns.number))),
            stats: BattingStats::default(),
            pitching: PitchingStats::default(),
            batting_order: numbers::batting_order(row.optional_cell(columns.batting_order)),
            id: cells::kept(row.optional_cell(columns.player_id).trim()),
            rows: 1,
            later_table: shape.later_table,
            is_subtotal: cells::has_letter(game) && keywords::is_total(game),
        };
        let mut figures = Figures { row, shape, notes };
        match shape.kind {
            TableKind::Batting => player.stats = batting_line::read(&mut figures),
            TableKind::Pitching => player.pitching = pitching_line::read(&mut figures),
        }
        match columns.name_form {
            NameForm::BoxScore => player.take_apart_name(),
            NameForm::Numbered => player.take_number_from_name(),
            NameForm::Plain | NameForm::AfterFamilyName => {}
        }
        Ok(player)
    }

    fn take_apart_name(&mut self) {
        if let Some(parts) = BoxScoreName::parse(&self.name) {
            self.batting_order = Some(parts.batting_order);
            self.position = parts.position;
            self.number = parts.number;
            self.name = parts.name.to_owned();
        }
    }

    fn take_number_from_name(&mut self) {
        if let Some((name, number)) = numbered_name(&self.name) {
            self.number = self.number.or(Some(number));
            self.name = name.to_owned();
        }
    }

    /// Returns the hits and the at-bats, if there is an average to be had from them.
    pub(super) fn record(&self) -> Option<(u32, u32)> {
        let (hits, at_bats) = self.stats.hits.zip(self.stats.at_bats)?;
        (at_bats > 0 && hits <= at_bats).then_some((hits, at_bats))
    }

    /// Returns how much he played, in a measure that compares the players of one table.
    pub(super) fn playing_time(&self) -> Option<u32> {
        let at_the_plate = self.stats.at_bats.or(self.stats.plate_appearances);
        at_the_plate
            .or(self.pitching.outs)
            .or(self.pitching.batters_faced)
    }

    /// Returns whether he has more at-bats or outs than anyone has in one game.
    pub(super) fn is_longer_than_a_game(&self) -> bool {
        const MOST_OUTS: u32 = 36;
        self.stats.at_bats > Some(MOST_AT_BATS_IN_A_GAME) || self.pitching.outs > Some(MOST_OUTS)
    }

    /// Takes the average from the hits and at-bats, unless the table states one that the classic
    /// rules allow.
    pub(super) fn work_out_average(&mut self, notes: &mut Vec<ImportNote>) {
        let (Err(error), Some((hits, at_bats))) = (self.average, self.record()) else {
            return;
        };
        let is_stated = error == AverageError::OutOfRange && self.stated_average_agrees();
        if !is_stated {
            ImportNote::WorkedOut.add_to(notes);
        }
        self.average = Ok(Average::nearest(hits, at_bats));
        self.average_text = format!("{hits}/{at_bats}");
    }

    /// Returns whether the table's average is that of the hits and at-bats, where it has both.
    pub(super) fn stated_average_agrees(&self) -> bool {
        match (numbers::share(&self.average_text), self.record()) {
            (Some(share), Some((hits, at_bats))) => numbers::agree(share, hits, at_bats),
            _ => true,
        }
    }
}

/// Refuses a row with two different names, which means two lineups side by side.
fn check_names_agree(row: &RawRow, columns: &Columns) -> Result<(), TableError> {
    let Some(&first_column) = columns.name_parts.first() else {
        return Ok(());
    };
    let name = row.cell(first_column).trim();
    for &other_column in &columns.repeated_names {
        let other_name = row.cell(other_column).trim();
        if !other_name.is_empty() && other_name != name {
            let both = [first_column, other_column].map(column_number);
            return Err(TableError::TwoLineups(both));
        }
    }
    Ok(())
}

/// Refuses a row with two different averages, since either could be the one that is meant.
fn check_averages_agree(row: &RawRow, columns: &Columns) -> Result<(), TableError> {
    let Some((&first_column, other_columns)) = columns.averages.split_first() else {
        return Ok(());
    };
    let average_in = |column| numbers::average_without_notes(row.cell(column));
    for &other_column in other_columns {
        if average_in(other_column) != average_in(first_column) {
            let both = [first_column, other_column].map(column_number);
            return Err(TableError::TwoAverages(both));
        }
    }
    Ok(())
}

fn read_name(row: &RawRow, columns: &Columns) -> String {
    let parts: Vec<&str> = columns
        .name_parts
        .iter()
        .map(|&column| names::player_name(row.cell(column)))
        .collect();
    let name = match (columns.name_form, &parts[..]) {
        (NameForm::AfterFamilyName, [given, family]) if family.starts_with(cells::is_hangul) => {
            format!("{family}{given}")
        }
        (NameForm::AfterFamilyName, [given, family]) => format!("{family} {given}"),
        _ => parts.join(" "),
    };
    cells::kept(name.trim())
}

fn position_cells<'a>(row: &'a RawRow, columns: &Columns) -> Vec<&'a str> {
    let mut cells: Vec<&str> = columns
        .positions
        .iter()
        .map(|&column| row.cell(column))
        .collect();
    if columns.team_form == TeamForm::Code
        && let Some(code) = TeamCode::parse(row.optional_cell(columns.teams.first().copied()))
    {
        cells.push(code.position);
    }
    cells
}

/// Returns the first position that is one place in the field, or else the first of any kind.
fn read_position(cells: &[&str]) -> Option<RosterPosition> {
    let mut found = cells
        .iter()
        .filter_map(|cell| positions::position_or_scorers_number(cell));
    let exact = found.clone().find(|position| position.exact().is_some());
    exact.or_else(|| found.next())
}
