//! What one row of a table says of a player.

use super::columns::{Columns, column_number};
use super::split::RawRow;
use super::{PeopleTable, keywords, names, numbers, positions};
use crate::formats::{ImportNote, TableError};
use crate::game::roster::{BattingStats, RosterPosition, ShirtNumber};
use crate::game::{Average, AverageError};

/// A player as a table gives them. Neither the name nor the average need be valid.
#[derive(Debug)]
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
    /// The player's place in the batting order, counted from 1.
    pub(super) batting_order: Option<u32>,
}

impl PlayerRow {
    /// Reads the player in `row`. `people` gives the name if the table has only ids.
    pub(super) fn read(
        row: &RawRow,
        columns: &Columns,
        people: Option<&PeopleTable>,
        notes: &mut Vec<ImportNote>,
    ) -> Result<PlayerRow, TableError> {
        check_names_agree(row, columns)?;
        check_averages_agree(row, columns)?;

        let average_text = row.optional_cell(columns.average()).trim();
        let mut position_cells = columns.positions.iter().map(|&column| row.cell(column));
        Ok(PlayerRow {
            line: row.line,
            name: read_name(row, columns, people)?,
            average_text: average_text.to_owned(),
            average: numbers::average(average_text, notes),
            is_pitcher: position_cells.any(keywords::is_pitcher),
            position: positions::position(row.optional_cell(columns.positions.first().copied())),
            number: None,
            stats: BattingStats {
                hits: numbers::count(row.optional_cell(columns.hits)),
                at_bats: numbers::count(row.optional_cell(columns.at_bats)),
                plate_appearances: numbers::count(row.optional_cell(columns.plate_appearances)),
                ..BattingStats::default()
            },
            batting_order: numbers::batting_order(row.optional_cell(columns.batting_order)),
        })
    }

    /// Adds the hits and at-bats of another row of the same player.
    pub(super) fn add_counts(&mut self, other: &PlayerRow) {
        self.stats.add(&other.stats);
    }

    /// Works the average out from hits and at-bats, if the table has those and states none.
    pub(super) fn work_out_missing_average(&mut self, notes: &mut Vec<ImportNote>) {
        if self.average == Err(AverageError::Empty)
            && let Some(hits) = self.stats.hits
            && let Some(at_bats) = self.stats.at_bats
            && at_bats > 0
        {
            self.average = Average::from_record(hits, at_bats);
            self.average_text = format!("{hits}/{at_bats}");
            ImportNote::WorkedOut.add_to(notes);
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

/// Returns the name in a row, or the one that `people` has for the id in it.
fn read_name(
    row: &RawRow,
    columns: &Columns,
    people: Option<&PeopleTable>,
) -> Result<String, TableError> {
    if !columns.has_names()
        && let Some(people) = people
    {
        let id = row.optional_cell(columns.player_id).trim();
        return match people.name(id) {
            Some(name) => Ok(name.to_owned()),
            None => Err(TableError::NotInPeople(id.to_owned())),
        };
    }

    let parts: Vec<&str> = columns
        .name_parts
        .iter()
        .map(|&column| names::player_name(row.cell(column)))
        .collect();
    Ok(parts.join(" "))
}
