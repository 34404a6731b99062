//! The field of a roster that is being typed in.

use super::text_field::TextField;
use crate::store::{Detail, RosterField, RosterFields};
use crate::ui::keys::Key;
use crate::ui::screen::Typed;

/// What the next character does to the text that is there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Inserts,
    /// Anything but a name is replaced by typing, as a spreadsheet's cell is, until the cursor moves in it.
    Replaces,
}

/// How far the user has got with a field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EditStage {
    /// It was empty when the cursor came, so it is not wrong yet.
    Untouched,
    /// It is still being typed, so it is not wrong yet either.
    BeingTyped,
    /// The user has tried to finish it, so whatever is wrong with it is shown.
    Finished,
}

/// The field that has the cursor, and the state of the typing in it.
pub struct FocusedField {
    field: RosterField,
    input: TextField,
    typing: Typing,
    progress: EditStage,
}

impl FocusedField {
    /// Puts the cursor at the end of `field`.
    pub fn new(field: RosterField, fields: &RosterFields) -> FocusedField {
        let text = fields.get(field);
        let typing = match field.detail {
            Detail::Name => Typing::Inserts,
            _ => Typing::Replaces,
        };
        let progress = if text.is_empty() {
            EditStage::Untouched
        } else {
            EditStage::Finished
        };
        FocusedField {
            field,
            input: TextField::new(text),
            typing,
            progress,
        }
    }

    pub fn field(&self) -> RosterField {
        self.field
    }

    pub fn input(&self) -> &TextField {
        &self.input
    }

    /// Returns whether the user has tried to finish the field since last changing it.
    pub fn is_finished(&self) -> bool {
        self.progress == EditStage::Finished
    }

    pub fn is_being_typed(&self) -> bool {
        self.progress == EditStage::BeingTyped
    }

    /// Notes that the user has tried to finish the field.
    pub fn finish(&mut self) {
        self.progress = EditStage::Finished;
    }

    /// Acts on a key or a paste. Returns whether the text was edited.
    pub fn edit(&mut self, typed: Typed) -> bool {
        let is_text = matches!(typed, Typed::Key(Key::Char(_)) | Typed::Paste(_));
        if is_text && self.typing == Typing::Replaces {
            let mut replacement = TextField::default();
            // Text that the field refuses replaces nothing.
            if !replacement.edit(typed) {
                return false;
            }
            self.input = replacement;
        } else if !self.input.edit(typed) {
            self.typing = Typing::Inserts;
            return false;
        }
        self.typing = Typing::Inserts;
        self.progress = EditStage::BeingTyped;
        true
    }
}
