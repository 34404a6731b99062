//! Drawing the fields of a roster one by one, each with or without the cursor.

use ratatui::layout::Rect;

use super::focused_field::FocusedField;
use crate::game::Name;
use crate::store::{FieldError, Owner, RosterField, RosterFields};
use crate::ui::canvas::Canvas;
use crate::ui::mouse::Spot;
use crate::ui::theme::Ink;

/// The fields of a roster, as a pane of the form or a draft's preview shows them.
#[derive(Clone, Copy)]
pub struct FieldView<'a> {
    pub fields: &'a RosterFields,
    /// The names that this team may not have.
    pub names_in_use: &'a [Name],
    /// `None` where the fields are only looked at.
    pub focus: Option<&'a FocusedField>,
}

impl FieldView<'_> {
    /// Draws `field`, in `ink` unless it is wrong.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, field: RosterField, ink: Ink) {
        let ink = match self.shown_error(field) {
            Some(_) => Ink::Red,
            None => ink,
        };
        if let Some(focus) = self.focus_on(field) {
            return focus.input().draw_focused(canvas, area, ink);
        }
        canvas.targets.spot(area, Spot::Field(field));
        canvas.shade(area, Ink::Well);
        match self.fields.get(field) {
            "" => canvas.truncated(area, "·", Ink::Faint),
            text => canvas.truncated(area, text, ink),
        }
    }

    /// Returns what is wrong with `field`, if that is to be shown.
    pub fn shown_error(&self, field: RosterField) -> Option<FieldError> {
        let error = self.fields.error(field, self.names_in_use)?;
        self.is_shown(field, error).then_some(error)
    }

    /// Returns the first field of `owner` with an error to be shown, and the error.
    pub fn first_shown_error(&self, owner: Owner) -> Option<(RosterField, FieldError)> {
        for (detail, error) in self.fields.errors_of(owner, self.names_in_use) {
            let field = owner.field(detail);
            if self.is_shown(field, error) {
                return Some((field, error));
            }
        }
        None
    }

    /// A field that has not been reached, or is still being typed, is not wrong yet. Nor are counts
    /// impossible while one of them is half typed.
    fn is_shown(&self, field: RosterField, error: FieldError) -> bool {
        if let FieldError::Impossible(_) = error {
            return !self
                .focus
                .is_some_and(|focus| focus.field().owner == field.owner && focus.is_being_typed());
        }
        match self.focus_on(field) {
            Some(focus) => focus.is_finished(),
            None => !self.fields.get(field).is_empty(),
        }
    }

    /// Returns the focus, if it is on `field`.
    pub fn focus_on(&self, field: RosterField) -> Option<&FocusedField> {
        self.focus.filter(|focus| focus.field() == field)
    }

    pub fn focused_owner(&self) -> Option<Owner> {
        self.focus.map(|focus| focus.field().owner)
    }
}
