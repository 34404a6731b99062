//! Rows from a spreadsheet, through the importer's reader and into the form.

mod place;
mod read;

use self::read::{PasteError, PastedRoster};
use super::editing::Editing;
use super::page::{Cursor, Page};
use crate::formats::table::{RosterTable, TableKind};
use crate::ui::context::Context;
use crate::ui::screen::Typed;
use crate::words::Words;

/// Puts `text` into the focused field, or into the rows from there down if it is more than one
/// field's worth.
pub fn paste(editing: &mut Editing, text: &str, context: &mut Context) {
    let words = context.words;
    let cursor = editing.cursor();
    let has_cells = text.trim().contains(['\n', '\r', '\t']);
    if !has_cells && !is_one_row(text, cursor) {
        return editing.type_in_field(Typed::Paste(text), context);
    }
    let pasted = PastedRoster::read(text, cursor);
    let placed = pasted.and_then(|pasted| pasted.placed_in(&editing.fields(), cursor));
    let (fields, message) = match placed {
        Ok(placed) => {
            let message = placed.message(words);
            (placed.fields, message)
        }
        Err(error) => return context.warn(error_message(&error, words)),
    };
    // This comes first, so that any word about the save replaces it.
    context.inform(message);
    editing.change(context, |old_fields| {
        *old_fields = fields;
        cursor
    });
    go_to_first_invalid_field(editing);
}

/// "Pike, .312" is a row, but "Pike, Rowan" is a name, and "1,204" among the details is a count.
fn is_one_row(text: &str, cursor: Cursor) -> bool {
    let has_an_average = |table: RosterTable| table.rows.iter().any(|row| row.average.is_ok());
    cursor.list().is_some()
        && text.contains(',')
        && RosterTable::from_paste(text, TableKind::Batting).is_ok_and(has_an_average)
}

/// A paste into the lineup may fill any page, and another paste only its own.
fn go_to_first_invalid_field(editing: &mut Editing) {
    let page = editing.cursor().page;
    let mut invalid_fields = editing.editor().invalid_fields();
    invalid_fields.retain(|&field| page == Page::LINEUP || Page::of(field) == page);
    if let Some(&field) = invalid_fields.first() {
        editing.place_cursor(Cursor::on(field));
    }
}

fn error_message(error: &PasteError, words: Words) -> String {
    let why = match error {
        PasteError::Unreadable(error) => words.located_error(error),
        PasteError::NotInAList => words.rows_need_a_list().to_owned(),
        PasteError::NotNames => words.staff_takes_names().to_owned(),
        PasteError::TooManyPlayers => words.too_many_to_paste(),
    };
    words.not_pasted(&why)
}
