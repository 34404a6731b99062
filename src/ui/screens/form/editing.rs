//! Changing the fields so that every change is saved, and can be undone.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::history::{History, Snapshot};
use super::page::{Cursor, Page};
use crate::store::{Detail, FieldError, RosterFields, SaveOutcome, TeamEditor};
use crate::ui::context::Context;
use crate::ui::screen::Typed;
use crate::ui::widgets::focused_field::FocusedField;
use crate::view::BattingAverage;

/// A team's editor, the cursor in it, and the history of its changes.
pub struct Editing {
    /// It is shared with the list of teams, and with the app while a save is failing.
    editor: Rc<RefCell<TeamEditor>>,
    page: Page,
    focus: FocusedField,
    history: History,
    /// The form before the first key that was typed in the focused field.
    before_typing: Option<Snapshot>,
}

impl Editing {
    pub fn new(editor: Rc<RefCell<TeamEditor>>, cursor: Cursor) -> Editing {
        let focus = FocusedField::new(cursor.field, editor.borrow().fields());
        Editing {
            editor,
            page: cursor.page,
            focus,
            history: History::default(),
            before_typing: None,
        }
    }

    pub fn editor(&self) -> Ref<'_, TeamEditor> {
        self.editor.borrow()
    }

    pub fn fields(&self) -> Ref<'_, RosterFields> {
        Ref::map(self.editor(), TeamEditor::fields)
    }

    pub fn focus(&self) -> &FocusedField {
        &self.focus
    }

    pub fn cursor(&self) -> Cursor {
        Cursor {
            page: self.page,
            field: self.focus.field(),
        }
    }

    /// Puts the cursor at the end of a field. It accepts nothing in the one that it leaves.
    pub fn place_cursor(&mut self, cursor: Cursor) {
        self.record_typing();
        self.page = cursor.page;
        self.focus = FocusedField::new(cursor.field, self.editor.borrow().fields());
    }

    /// Returns whether the focused field has another text than when the cursor came to it.
    pub fn is_changing_field(&self) -> bool {
        let before = self.before_typing.as_ref();
        before.is_some_and(|before| {
            before.fields.get(self.focus.field()) != self.focus.input().text()
        })
    }

    pub fn can_undo(&self) -> bool {
        self.is_changing_field() || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_changing_field() && self.history.can_redo()
    }

    /// Gives a key or a short paste to the focused field, and keeps the result in the draft.
    pub fn type_in_field(&mut self, typed: Typed, context: &mut Context) {
        if !self.focus.edit(typed) {
            return;
        }
        if self.before_typing.is_none() {
            self.before_typing = Some(self.snapshot());
        }
        let field = self.focus.field();
        let text = self.focus.input().text().to_owned();
        self.editor.borrow_mut().fields_mut().set(field, text);
        self.save(context);
    }

    /// Shows what is wrong with the focused field, if anything, and returns whether Enter must stay
    /// on it. Impossible counts let it go on, since the wrong one may be another.
    pub fn refuse_field(&mut self) -> bool {
        let field = self.focus.field();
        let editor = self.editor.borrow();
        let is_refused = match editor.fields().error(field, editor.other_names()) {
            Some(FieldError::Impossible(_)) => field.detail == Detail::Average,
            Some(_) => true,
            None => false,
        };
        if is_refused {
            self.focus.finish();
        }
        is_refused
    }

    /// Accepts every valid field, and saves. Returns `None` if the save failed.
    pub fn accept(&mut self, context: &mut Context) -> Option<SaveOutcome> {
        let owner = self.focus.field().owner;
        let counts_before = self.fields().batting(owner);
        self.editor.borrow_mut().accept_valid_fields();
        // Accepting tidies the text, as from 0.347 to .347.
        self.place_cursor(self.cursor());

        let counts = self.fields().batting(owner);
        let true_average = BattingAverage::beyond_classic_range(&counts);
        if let Some(true_average) = true_average
            && owner.is_hitter()
            && (counts.hits, counts.at_bats) != (counts_before.hits, counts_before.at_bats)
        {
            let fields = self.fields();
            let held = fields.accepted(owner.field(Detail::Average));
            context.inform(context.words.average_held(&true_average.to_string(), held));
        }
        self.save(context)
    }

    /// Makes a change that is undone as a whole. `change` returns where the cursor goes.
    pub fn change(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut RosterFields) -> Cursor,
    ) {
        self.editor.borrow_mut().accept_valid_fields();
        self.record_typing();
        let before = self.snapshot();
        let cursor = change(self.editor.borrow_mut().fields_mut());
        self.editor.borrow_mut().accept_valid_fields();
        self.place_cursor(cursor);
        let after = self.snapshot();
        self.history.record(before, after);
        self.save(context);
    }

    /// Takes back the typing in the focused field, or else the last change.
    pub fn undo(&mut self, context: &mut Context) {
        self.record_typing();
        match self.history.undo() {
            Some(snapshot) => self.restore(snapshot, context),
            None => context.inform(context.words.nothing_to_undo()),
        }
    }

    pub fn redo(&mut self, context: &mut Context) {
        self.record_typing();
        match self.history.redo() {
            Some(snapshot) => self.restore(snapshot, context),
            None => context.inform(context.words.nothing_to_redo()),
        }
    }

    /// Saves without accepting anything. Returns `None` if that failed.
    pub fn save(&self, context: &mut Context) -> Option<SaveOutcome> {
        context.save(&self.editor)
    }

    fn restore(&mut self, snapshot: Snapshot, context: &mut Context) {
        self.editor.borrow_mut().restore(snapshot.fields);
        self.place_cursor(snapshot.cursor);
        self.save(context);
    }

    /// Makes all that was typed in the focused field one change.
    fn record_typing(&mut self) {
        if let Some(before) = self.before_typing.take() {
            let after = self.snapshot();
            self.history.record(before, after);
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            fields: self.fields().clone(),
            cursor: self.cursor(),
        }
    }
}
