//! The roster form: a team's twenty fields. It opens over the list of teams.

mod bindings;
mod draw;
mod expected_runs;
mod opening_guard;
mod orders;
mod paste;
mod search;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::bindings::Action;
use self::draw::FormView;
use self::expected_runs::ExpectedRuns;
use self::opening_guard::OpeningGuard;
use self::paste::{PastedField, PastedRoster};
use self::search::{BattingOrder, OrderSearch};
use super::confirm::Confirm;
use crate::game::{Rules, Slot};
use crate::store::{RosterField, SaveOutcome, TeamEditor};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::focused_field::FocusedField;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::text_field::TextField;
use crate::words::Words;

/// The screen on which a team is typed in or changed.
pub struct RosterForm {
    /// It is shared with the list of teams, and with the app while a save is failing.
    editor: Rc<RefCell<TeamEditor>>,
    /// The file that the draft began in. The editor leaves it to any window that changes it.
    first_draft_path: PathBuf,
    focus: FocusedField,
    opening_guard: OpeningGuard,
    /// The rules that were chosen in the search. Until then, the match-up screen's are used.
    chosen_rules: Option<Rules>,
    expected_runs: ExpectedRuns,
    search: Option<OrderSearch>,
    /// The order that undoes the best one, until batters are moved some other way.
    undo: Option<BattingOrder>,
}

impl RosterForm {
    /// Returns the form that a key opens at the time `now`, with the cursor in `field`.
    pub fn new(editor: Rc<RefCell<TeamEditor>>, field: RosterField, now: Instant) -> RosterForm {
        let focus = FocusedField::new(field, editor.borrow().fields());
        let first_draft_path = editor.borrow().draft().path().to_owned();
        // A blank form has nothing to lose, so it takes keys that were typed ahead.
        let opening_guard = if editor.borrow().is_blank() {
            OpeningGuard::default()
        } else {
            OpeningGuard::opened_at(now)
        };
        RosterForm {
            editor,
            first_draft_path,
            focus,
            opening_guard,
            chosen_rules: None,
            expected_runs: ExpectedRuns::default(),
            search: None,
            undo: None,
        }
    }

    /// Returns the form with its expected runs under `rules`, whatever the match-up screen has.
    pub fn under(mut self, rules: Rules) -> RosterForm {
        self.chosen_rules = Some(rules);
        self
    }

    fn focus_on(&mut self, field: RosterField) {
        self.focus = FocusedField::new(field, self.editor.borrow().fields());
    }

    fn first_invalid_field(&self) -> Option<RosterField> {
        self.editor.borrow().invalid_fields().first().copied()
    }

    /// Accepts every valid field, and saves. Returns `None` if the save failed.
    fn accept_and_save(&mut self, context: &mut Context) -> Option<SaveOutcome> {
        self.editor.borrow_mut().accept_valid_fields();
        // Accepting tidies the text, as from 0.347 to .347.
        self.focus_on(self.focus.field());
        context.save(&self.editor)
    }

    /// Goes on to the next field if this one is valid. From the last it goes to whatever is still
    /// wrong, or else back to the list.
    fn finish_field(&mut self, context: &mut Context) -> Effect {
        let outcome = self.accept_and_save(context);
        let field = self.focus.field();
        if self.editor.borrow().check(field).is_err() {
            self.focus.finish();
        } else if field != RosterField::Pitcher {
            self.focus_on(Nav::Next.cycle(&RosterField::all(), field));
        } else if let Some(invalid_field) = self.first_invalid_field() {
            self.focus_on(invalid_field);
        } else if outcome == Some(SaveOutcome::Saved) {
            context.inform(context.words.team_saved(self.editor.borrow().listed_name()));
            return Effect::Back;
        }
        Effect::Stay
    }

    /// Saves and goes back to the list, unless there is something that the user must read first.
    fn leave(&mut self, context: &mut Context) -> Effect {
        let was_failing = self.editor.borrow().has_unsaved_changes();
        match self.accept_and_save(context) {
            Some(SaveOutcome::Saved) => {
                self.tell_of_draft(context);
                Effect::Back
            }
            None if was_failing => {
                Confirm::ask(context.words.leave_unsaved(), |_| Ok(Effect::Back))
            }
            _ => Effect::Stay,
        }
    }

    /// Explains any draft that the list is about to show. A second draft was reported when it was
    /// made, but the next key took that notice away.
    fn tell_of_draft(&self, context: &mut Context) {
        let words = context.words;
        let editor = self.editor.borrow();
        if editor.draft().path() != self.first_draft_path {
            if editor.needs_draft() {
                context.warn(words.saved_as_second_draft());
            } else {
                context.warn(words.other_draft_kept());
            }
        } else if editor.needs_draft() {
            match editor.saved_team() {
                Some(_) => context.inform(words.rest_kept_as_draft()),
                None => context.inform(words.kept_as_draft()),
            }
        }
    }

    /// Saves, and moves the cursor one step through `fields`.
    fn move_focus(&mut self, nav: Nav, fields: &[RosterField], context: &mut Context) {
        self.accept_and_save(context);
        self.focus_on(nav.cycle(fields, self.focus.field()));
    }

    /// Swaps the focused batter with a neighbour. The cursor goes with the batter.
    fn move_batter(&mut self, nav: Nav, context: &mut Context) {
        let field = self.focus.field();
        let Some(from) = field.slot() else {
            return;
        };
        let to = nav.cycle(&Slot::ALL, from);
        let goes_round_an_end = from.index().abs_diff(to.index()) > 1;
        if goes_round_an_end {
            return;
        }
        let mut order = Slot::ALL;
        order.swap(from.index(), to.index());
        self.reorder(order, context);
        match field {
            RosterField::Average(_) => self.focus_on(RosterField::Average(to)),
            _ => self.focus_on(RosterField::Batter(to)),
        }
    }

    fn reorder(&mut self, order: BattingOrder, context: &mut Context) {
        self.undo = None;
        self.editor.borrow_mut().reorder(order);
        self.accept_and_save(context);
    }

    fn rules(&self, context: &Context) -> Rules {
        self.chosen_rules
            .or(context.settings.rules)
            .unwrap_or_default()
    }

    fn refresh_expected_runs(&mut self, context: &Context) {
        let rules = self.rules(context);
        let editor = self.editor.borrow();
        self.expected_runs.refresh(rules, &editor, &context.waker);
    }

    fn start_search(&mut self, context: &mut Context) {
        self.accept_and_save(context);
        let rules = self.rules(context);
        match self.editor.borrow().roster() {
            Some(roster) => self.search = Some(OrderSearch::start(roster, rules, &context.waker)),
            None => context.warn(context.words.needs_averages()),
        }
    }

    fn apply_best_order(&mut self, order: BattingOrder, context: &mut Context) {
        self.search = None;
        if order == Slot::ALL {
            self.undo = None;
            return context.inform(context.words.already_best());
        }
        // This comes first, so that any word about the save replaces it.
        context.inform(context.words.order_applied());
        self.reorder(order, context);
        self.undo = Some(search::inverse_of(order));
    }

    /// Gives a key or a short paste to the focused field, and keeps the result in the draft.
    fn edit_field(&mut self, typed: Typed, context: &mut Context) {
        if self.focus.edit(typed) {
            let text = self.focus.input().text().to_owned();
            self.editor.borrow_mut().set(self.focus.field(), text);
            context.save(&self.editor);
        }
    }

    fn paste_table(&mut self, text: &str, context: &mut Context) {
        let result = PastedRoster::read(text, self.focus.field(), self.editor.borrow().fields());
        let pasted = match result {
            Ok(pasted) => pasted,
            Err(error) => return context.warn(error.message(context.words)),
        };
        context.inform(pasted.message(context.words));
        for PastedField { field, text } in pasted.fields {
            let text = TextField::text_after_pasting(&text);
            self.editor.borrow_mut().set(field, text);
        }
        self.undo = None;
        self.accept_and_save(context);
        if let Some(invalid_field) = self.first_invalid_field() {
            self.focus_on(invalid_field);
        }
    }
}

/// Returns the fields that the up and down arrows go through from `field`.
fn column_of(field: RosterField) -> Vec<RosterField> {
    let batters = match field {
        RosterField::Average(_) => Slot::ALL.map(RosterField::Average),
        _ => Slot::ALL.map(RosterField::Batter),
    };
    let mut column = vec![RosterField::TeamName];
    column.extend(batters);
    column.push(RosterField::Pitcher);
    column
}

impl Screen for RosterForm {
    type Action = Action;

    fn mode(&self) -> Mode {
        match self.search {
            Some(_) => Mode::Commands,
            None => Mode::Typing,
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        match &self.search {
            Some(search) => bindings::of_search(search, words),
            None => bindings::of_fields(self.focus.field(), self.undo, words),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        self.opening_guard.note_key(context.now);
        match action {
            Action::FinishField => return Ok(self.finish_field(context)),
            Action::Leave => return Ok(self.leave(context)),
            Action::GoToField(nav) => self.move_focus(nav, &RosterField::all(), context),
            Action::GoToRow(nav) => self.move_focus(nav, &column_of(self.focus.field()), context),
            Action::MoveBatter(nav) => self.move_batter(nav, context),
            Action::SearchOrders => self.start_search(context),
            Action::SwitchRules(rules) => {
                self.chosen_rules = Some(rules);
                self.start_search(context);
            }
            Action::CloseSearch => self.search = None,
            Action::ApplyBestOrder(order) => self.apply_best_order(order, context),
            Action::UndoBestOrder(order) => self.reorder(order, context),
        }
        self.refresh_expected_runs(context);
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, context: &mut Context) -> ScreenResult {
        match typed {
            Typed::Paste(text) if paste::is_table(text) => self.paste_table(text, context),
            Typed::Paste(_) => self.edit_field(typed, context),
            Typed::Key(_) => {
                self.opening_guard.note_key(context.now);
                if self.opening_guard.admits_keys() {
                    self.edit_field(typed, context);
                } else {
                    context.warn(context.words.early_text_ignored());
                }
            }
        }
        self.refresh_expected_runs(context);
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        self.refresh_expected_runs(context);
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        self.opening_guard.ends_at()
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.opening_guard.end_if_due(context.now);
        if let Some(search) = &mut self.search {
            search.poll();
        }
        self.refresh_expected_runs(context);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let editor = self.editor.borrow();
        let view = FormView {
            editor: &editor,
            focus: &self.focus,
            expected_runs: &self.expected_runs,
        };
        view.draw(canvas, area);
        if let Some(search) = &self.search {
            orders::draw(canvas, area, search, editor.fields());
        }
        // The cursor shows only where typing would be taken.
        if self.search.is_some() || !self.opening_guard.admits_keys() {
            canvas.cursor = None;
        }
    }
}
