//! Rows from a spreadsheet, through the importer's reader and into the form.

use crate::formats::table::Table;
use crate::game::{Slot, Team};
use crate::store::{RosterField, RosterFields};
use crate::words::Words;

/// Whether a pasted text is more than one field's worth.
pub fn is_table(text: &str) -> bool {
    let is_one_row = || {
        text.contains(',')
            && Table::pasted(text)
                .is_ok_and(|table| table.rows.iter().any(|row| row.average.is_ok()))
    };
    text.trim().contains(['\n', '\r', '\t']) || is_one_row()
}

/// The fields to fill from the row of `focus` down and what to say of it, or why nothing is filled.
pub fn fields(
    text: &str,
    focus: RosterField,
    fields: &RosterFields,
    words: Words,
) -> Result<(Vec<(RosterField, String)>, String), String> {
    if let Some(cells) = single_column(text, focus) {
        return Ok((cells.clone(), words.pasted(cells.len())));
    }
    let table = Table::pasted(text)
        .map_err(|error_at| words.not_pasted(&words.located_error(&error_at)))?;
    let team = table
        .team
        .clone()
        .filter(|_| fields.get(RosterField::TeamName).is_empty());
    let mut pitcher = table
        .rows
        .iter()
        .find(|row| row.is_pitcher)
        .map(|row| row.name.clone())
        .or(table.pitcher.clone());
    let rows = table.rows.iter().filter(|row| !row.is_pitcher);
    let (count, usable) = (
        rows.clone().count(),
        rows.clone().filter(|row| row.average.is_ok()).count(),
    );
    let (batters, notes): (Vec<(String, String)>, _) =
        if count > Team::BATTERS && usable >= Team::BATTERS {
            let roster = table
                .roster()
                .map_err(|error_at| words.not_pasted(&words.located_error(&error_at)))?;
            pitcher = roster.pitcher.map(|name| name.to_string());
            (
                roster
                    .batters
                    .map(|batter| (batter.name.to_string(), batter.average.to_string()))
                    .into(),
                roster.notes,
            )
        } else {
            // A wrong average goes in as it is, where the form will say what is wrong with it.
            let cells = rows.take(Team::BATTERS).map(|row| {
                (
                    row.name.clone(),
                    row.average
                        .map_or(row.average_text.clone(), |average| average.to_string()),
                )
            });
            (cells.collect(), table.notes)
        };
    let start = if batters.len() == Team::BATTERS {
        0
    } else {
        focus.slot().map_or(0, Slot::index)
    };
    if start + batters.len() > Team::BATTERS {
        return Err(words.paste_too_long(batters.len(), Team::BATTERS - start));
    }
    let pasted = if count > batters.len() {
        words.pasted_some(count)
    } else {
        words.pasted(count)
    };
    let message = format!("{pasted} {}", words.import_notes(&notes));
    let lineup = Slot::all().skip(start).zip(batters);
    let lineup = lineup.flat_map(|(slot, (name, average))| {
        [
            (RosterField::Batter(slot), name),
            (RosterField::Average(slot), average),
        ]
    });
    let others = [
        (RosterField::TeamName, team),
        (RosterField::Pitcher, pitcher),
    ]
    .into_iter()
    .filter_map(|(field, text)| Some((field, text?)));
    Ok((lineup.chain(others).collect(), message.trim().to_owned()))
}

/// Just names on a name, or just averages on an average, fill that column.
fn single_column(text: &str, focus: RosterField) -> Option<Vec<(RosterField, String)>> {
    let cells: Vec<&str> = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|cell| !cell.is_empty())
        .collect();
    let has_digits = |cell: &&str| cell.contains(|character: char| character.is_ascii_digit());
    let column: fn(Slot) -> RosterField = match focus {
        RosterField::Batter(_)
            if !cells
                .iter()
                .any(|cell| has_digits(cell) || cell.contains('\t')) =>
        {
            RosterField::Batter
        }
        RosterField::Average(_)
            if !cells
                .iter()
                .any(|cell| cell.contains(char::is_alphabetic) || cell.contains('\t')) =>
        {
            RosterField::Average
        }
        _ => return None,
    };
    let slots: Vec<Slot> = Slot::all().skip(focus.slot()?.index()).collect();
    (cells.len() <= slots.len()).then(|| {
        slots
            .into_iter()
            .map(column)
            .zip(cells.into_iter().map(String::from))
            .collect()
    })
}
