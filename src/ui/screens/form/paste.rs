//! Rows from a spreadsheet, through the importer's reader and into the form.

use crate::formats::table::RosterTable;
use crate::formats::{ImportNote, LocatedError};
use crate::game::{Slot, Team};
use crate::store::{RosterField, RosterFields};
use crate::words::Words;

/// Returns whether a pasted text is more than one field's worth.
pub fn is_table(text: &str) -> bool {
    if text.trim().contains(['\n', '\r', '\t']) {
        return true;
    }
    // "Pike, .312" is a row, but "Pike, Rowan" is a name.
    text.contains(',') && RosterTable::from_paste(text).is_ok_and(|table| has_an_average(&table))
}

fn has_an_average(table: &RosterTable) -> bool {
    table.rows.iter().any(|row| row.average.is_ok())
}

/// Why nothing was pasted.
pub enum PasteError {
    Unreadable(LocatedError),
    /// There are more `batters` than there is `room` for from the focused row down.
    TooLong {
        batters: usize,
        room: usize,
    },
}

impl PasteError {
    pub fn message(&self, words: Words) -> String {
        match self {
            PasteError::Unreadable(error) => words.not_pasted(&words.located_error(error)),
            PasteError::TooLong { batters, room } => words.paste_too_long(*batters, *room),
        }
    }
}

/// The text that a paste has for one field.
pub struct PastedField {
    pub field: RosterField,
    pub text: String,
}

/// What a paste puts into the form.
#[derive(Default)]
pub struct PastedRoster {
    pub fields: Vec<PastedField>,
    /// How many batters there were, which may be more than were taken.
    batters_found: usize,
    notes: Vec<ImportNote>,
}

impl PastedRoster {
    /// Reads `text` as it is pasted into `fields` with the cursor in `focus`.
    pub fn read(
        text: &str,
        focus: RosterField,
        fields: &RosterFields,
    ) -> Result<PastedRoster, PasteError> {
        if let Some(column) = PastedRoster::of_column(text, focus) {
            return Ok(column);
        }
        let table = RosterTable::from_paste(text).map_err(PasteError::Unreadable)?;
        let team_name = table.team.clone();
        let mut pasted = PastedRoster::of_players(PastedPlayers::of(table)?, focus)?;
        if let Some(name) = team_name
            && fields.get(RosterField::TeamName).is_empty()
        {
            pasted.add(RosterField::TeamName, name);
        }
        Ok(pasted)
    }

    /// Returns what to tell the user of the paste.
    pub fn message(&self, words: Words) -> String {
        let summary = if self.batters_found > Team::BATTERS {
            words.pasted_some(self.batters_found)
        } else {
            words.pasted(self.batters_found)
        };
        let notes = words.import_notes(&self.notes);
        format!("{summary} {notes}").trim().to_owned()
    }

    /// Fills one column from `focus` down, if `text` is just names pasted on a name or just
    /// averages pasted on an average, and there is room for them.
    fn of_column(text: &str, focus: RosterField) -> Option<PastedRoster> {
        let lines = text.split(['\n', '\r']).map(str::trim);
        let cells: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let column = fields_from(focus);
        let is_column = cells.iter().all(|cell| could_be_for(focus, cell));
        if column.is_empty() || !is_column || cells.len() > column.len() {
            return None;
        }

        let mut pasted = PastedRoster {
            batters_found: cells.len(),
            ..PastedRoster::default()
        };
        for (field, cell) in column.into_iter().zip(cells) {
            pasted.add(field, cell.to_owned());
        }
        Some(pasted)
    }

    /// Fills the rows from that of `focus` down. A whole lineup starts at the top from anywhere.
    fn of_players(players: PastedPlayers, focus: RosterField) -> Result<PastedRoster, PasteError> {
        let mut first_index = 0;
        if let Some(slot) = focus.slot()
            && players.batters.len() < Team::BATTERS
        {
            first_index = slot.index();
        }
        let slots = &Slot::ALL[first_index..];
        if players.batters.len() > slots.len() {
            return Err(PasteError::TooLong {
                batters: players.batters.len(),
                room: slots.len(),
            });
        }

        let mut pasted = PastedRoster {
            fields: Vec::new(),
            batters_found: players.batters_found,
            notes: players.notes,
        };
        for (&slot, batter) in slots.iter().zip(players.batters) {
            pasted.add(RosterField::Batter(slot), batter.name);
            pasted.add(RosterField::Average(slot), batter.average);
        }
        if let Some(pitcher) = players.pitcher {
            pasted.add(RosterField::Pitcher, pitcher);
        }
        Ok(pasted)
    }

    fn add(&mut self, field: RosterField, text: String) {
        self.fields.push(PastedField { field, text });
    }
}

/// Returns `focus` and the same field of each later batter, or nothing if it is not a batter's.
fn fields_from(focus: RosterField) -> Vec<RosterField> {
    let slots_from = |slot: Slot| Slot::ALL.into_iter().skip(slot.index());
    match focus {
        RosterField::Batter(slot) => slots_from(slot).map(RosterField::Batter).collect(),
        RosterField::Average(slot) => slots_from(slot).map(RosterField::Average).collect(),
        RosterField::TeamName | RosterField::Pitcher => Vec::new(),
    }
}

/// Returns whether `line` looks like one cell for `field`, and not like a whole row.
fn could_be_for(field: RosterField, line: &str) -> bool {
    if line.contains('\t') {
        return false;
    }
    match field {
        RosterField::Average(_) => !line.contains(char::is_alphabetic),
        _ => !line.contains(|character: char| character.is_ascii_digit()),
    }
}

/// A batter's two fields, valid or not.
struct PastedBatter {
    name: String,
    average: String,
}

/// The players that are taken from a table: at most nine batters, and perhaps a pitcher.
struct PastedPlayers {
    batters: Vec<PastedBatter>,
    pitcher: Option<String>,
    batters_found: usize,
    notes: Vec<ImportNote>,
}

impl PastedPlayers {
    fn of(table: RosterTable) -> Result<PastedPlayers, PasteError> {
        let batters = table.rows.iter().filter(|row| !row.is_pitcher);
        let batters_found = batters.clone().count();
        let usable_count = batters.filter(|row| row.average.is_ok()).count();
        if batters_found > Team::BATTERS && usable_count >= Team::BATTERS {
            PastedPlayers::as_imported(table, batters_found)
        } else {
            Ok(PastedPlayers::as_written(table, batters_found))
        }
    }

    /// Takes the nine batters that an import would choose.
    fn as_imported(table: RosterTable, batters_found: usize) -> Result<PastedPlayers, PasteError> {
        let team = table.choose_team().map_err(PasteError::Unreadable)?;
        let batters = team.batters.map(|batter| PastedBatter {
            name: batter.name.to_string(),
            average: batter.average.to_string(),
        });
        Ok(PastedPlayers {
            batters: batters.into(),
            pitcher: team.starter.map(|starter| starter.name.to_string()),
            batters_found,
            notes: team.notes,
        })
    }

    /// Takes the first nine batters, or all if there are fewer.
    fn as_written(table: RosterTable, batters_found: usize) -> PastedPlayers {
        let mut batters = Vec::new();
        let batter_rows = table.rows.iter().filter(|row| !row.is_pitcher);
        for row in batter_rows.take(Team::BATTERS) {
            let average = match row.average {
                Ok(average) => average.to_string(),
                // A wrong average goes in as it is, where the form will say what is wrong with it.
                Err(_) => row.average_text.clone(),
            };
            let name = row.name.clone();
            batters.push(PastedBatter { name, average });
        }
        let pitcher = match table.rows.iter().find(|row| row.is_pitcher) {
            Some(row) => Some(row.name.clone()),
            None => table.pitcher,
        };
        PastedPlayers {
            batters,
            pitcher,
            batters_found,
            notes: table.notes,
        }
    }
}
