//! The roster form: a team's twenty fields.

mod draw;
mod orders;
mod paste;

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Rect;

use self::orders::Search;
use super::confirm::Confirm;
use super::teams::Teams;
use crate::analysis::Orders;
use crate::game::{Innings, Name, Slot, Team};
use crate::store::{Draft, RosterField, SaveOutcome, SavedTeam, TeamEditor};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::list::{self, Nav};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    /// Accept this entry, and go on only if it is valid.
    Enter,
    Field(Nav),
    Row(Nav),
    MoveBatter(Nav),
    Search,
    CloseSearch,
    /// For each place, the batter who moves there.
    Apply([Slot; Team::BATTERS]),
    Undo([Slot; Team::BATTERS]),
    Leave,
}

pub struct RosterForm {
    editor: Rc<RefCell<TeamEditor>>,
    focus: RosterField,
    input: TextField,
    /// An average is replaced by typing, as a spreadsheet's cell is, until the cursor moves in it.
    replacing: bool,
    /// The focused field's problem is shown only once the user has tried to finish it.
    complaining: bool,
    save_failed: bool,
    search: Option<Search>,
    /// The reordering that undoes the best order, until batters are moved some other way.
    undo: Option<[Slot; Team::BATTERS]>,
}

impl RosterForm {
    /// Opens on the first field that needs attention, else on `focus`.
    pub fn new(
        draft: Draft,
        saved: Option<SavedTeam>,
        names: Vec<Name>,
        focus: RosterField,
    ) -> RosterForm {
        let editor = TeamEditor::new(draft, saved, names);
        let focus = editor
            .invalid_fields()
            .into_iter()
            .next()
            .filter(|_| focus != RosterField::TeamName)
            .unwrap_or(focus);
        let input = TextField::default();
        let mut form = RosterForm {
            editor: Rc::new(RefCell::new(editor)),
            focus,
            input,
            replacing: false,
            complaining: false,
            save_failed: false,
            search: None,
            undo: None,
        };
        form.focus_on(focus);
        form
    }

    fn focus_on(&mut self, field: RosterField) {
        self.focus = field;
        self.input = TextField::new(self.editor.borrow().fields().get(field));
        self.replacing = matches!(field, RosterField::Average(_));
        self.complaining = !self.input.text().is_empty();
    }

    /// Whether everything that could be saved was.
    fn commit(&mut self, context: &mut Context) -> bool {
        self.editor.borrow_mut().accept_valid_fields();
        let outcome = context.save(&self.editor);
        self.save_failed = outcome != Some(SaveOutcome::Saved);
        self.focus_on(self.focus);
        !self.save_failed
    }

    fn leave(&mut self, context: &mut Context) -> Effect {
        let failed_before = self.save_failed;
        let committed = self.commit(context);
        let name = self.editor.borrow().listed_name().to_owned();
        match committed {
            false if failed_before => Confirm::ask(context.words.leave_unsaved(), move |_| {
                Ok(Effect::replace(Teams::on_team(&name)))
            }),
            false => Effect::Stay,
            true => {
                if !self.editor.borrow().matches_saved_team() && !self.editor.borrow().is_blank() {
                    context.inform(if self.editor.borrow().saved_team().is_some() {
                        context.words.rest_kept_as_draft()
                    } else {
                        context.words.kept_as_draft()
                    });
                }
                Effect::replace(Teams::on_team(&name))
            }
        }
    }

    fn enter_field(&mut self, context: &mut Context) -> Effect {
        let committed = self.commit(context);
        if self.editor.borrow().check(self.focus).is_err() {
            self.complaining = true;
        } else if self.focus != RosterField::Pitcher {
            self.focus_on(Nav::Next.cycle(&RosterField::all(), self.focus));
        } else if let Some(field) = {
            let editor = self.editor.borrow();
            editor.invalid_fields().first().copied()
        } {
            self.focus_on(field);
        } else if committed {
            context.inform(context.words.team_saved(self.editor.borrow().listed_name()));
            return self.leave(context);
        }
        Effect::Stay
    }

    /// The fields above and below this one.
    fn column(&self) -> Vec<RosterField> {
        let among_averages = matches!(self.focus, RosterField::Average(_));
        let is_in_column = |field: &RosterField| {
            field.slot().is_none() || matches!(field, RosterField::Average(_)) == among_averages
        };
        RosterField::all()
            .into_iter()
            .filter(is_in_column)
            .collect()
    }

    fn move_batter(&mut self, step: Nav, context: &mut Context) {
        let Some(from) = self.focus.slot() else {
            return;
        };
        let mut order = Slot::ALL;
        let to = step.cycle(&order, from);
        if from.index().abs_diff(to.index()) == 1 {
            order.swap(from.index(), to.index());
            self.focus = if self.focus == RosterField::Batter(from) {
                RosterField::Batter(to)
            } else {
                RosterField::Average(to)
            };
            self.reorder(order, context);
        }
    }

    fn reorder(&mut self, order: [Slot; Team::BATTERS], context: &mut Context) {
        (self.search, self.undo) = (None, None);
        self.editor.borrow_mut().reorder(order);
        self.commit(context);
    }

    fn apply_best(&mut self, order: [Slot; Team::BATTERS], context: &mut Context) {
        context.inform(if order == Slot::ALL {
            context.words.already_best()
        } else {
            context.words.order_applied()
        });
        self.reorder(order, context);
        let mut undo = Slot::ALL;
        undo.sort_by_key(|place| order[place.index()]);
        self.undo = Some(undo).filter(|&undo| undo != Slot::ALL);
    }

    fn start_search(&mut self, context: &mut Context) {
        self.commit(context);
        match self.editor.borrow().fields().averages() {
            Some(averages) => {
                self.search = Some(Search::Working(
                    context
                        .waker
                        .spawn(move || Orders::search(averages, Innings::STANDARD)),
                ))
            }
            None => context.warn(context.words.needs_averages()),
        }
    }

    fn go(&mut self, step: Nav, fields: &[RosterField], context: &mut Context) {
        self.commit(context);
        self.focus_on(step.cycle(fields, self.focus));
    }

    fn paste_rows(&mut self, text: &str, context: &mut Context) {
        let pasted = paste::fields(
            text,
            self.focus,
            self.editor.borrow().fields(),
            context.words,
        );
        match pasted {
            Ok((fields, message)) => {
                fields.into_iter().for_each(|(field, text)| {
                    self.editor
                        .borrow_mut()
                        .set(field, TextField::pasted(&text))
                });
                self.undo = None;
                context.inform(message);
                self.commit(context);
                let next = self.editor.borrow().invalid_fields().into_iter().next();
                self.focus_on(next.unwrap_or(self.focus));
            }
            Err(message) => context.warn(message),
        }
    }
}

impl Screen for RosterForm {
    type Action = Action;

    fn mode(&self) -> Mode {
        if self.search.is_some() {
            Mode::Commands
        } else {
            Mode::Typing
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let close = Binding::letter('q', Action::CloseSearch, words.key_back())
            .or(Key::Esc, Action::CloseSearch);
        match &self.search {
            Some(Search::Found(orders)) => {
                return vec![
                    Binding::new(
                        Key::Enter,
                        Action::Apply(orders.best.batters),
                        words.key_apply_order(),
                    ),
                    close,
                ];
            }
            Some(Search::Working(_)) => return vec![close],
            None => {}
        }
        let [up, down] = [Nav::Previous, Nav::Next].map(Action::MoveBatter);
        let move_batter = Binding::pair(
            (Key::ShiftUp, up),
            (Key::ShiftDown, down),
            words.key_move_batter(),
        );
        vec![
            Binding::new(Key::Enter, Action::Enter, words.key_next_field())
                .or(Key::Tab, Action::Field(Nav::Next)),
            Binding::new(Key::Esc, Action::Leave, words.key_done()),
            match self.undo {
                Some(undo) => {
                    Binding::new(Key::Ctrl('r'), Action::Undo(undo), words.key_undo_order())
                        .or(Key::Ctrl('o'), Action::Search)
                }
                None => Binding::new(Key::Ctrl('o'), Action::Search, words.key_best_order()),
            }
            .or(Key::Function(2), Action::Search),
            move_batter.in_footer_if(self.focus.slot().is_some()),
            Binding::pair(
                (Key::PageUp, up),
                (Key::PageDown, down),
                words.key_move_batter(),
            )
            .help_only(),
            Binding::new(
                Key::BackTab,
                Action::Field(Nav::Previous),
                words.key_previous_field(),
            )
            .help_only(),
            list::arrows(Action::Row, words.key_other_row()).help_only(),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Enter => return Ok(self.enter_field(context)),
            Action::Leave => return Ok(self.leave(context)),
            Action::Field(step) => self.go(step, &RosterField::all(), context),
            Action::Row(step) => self.go(step, &self.column(), context),
            Action::MoveBatter(step) => self.move_batter(step, context),
            Action::Search => self.start_search(context),
            Action::CloseSearch => self.search = None,
            Action::Apply(order) => self.apply_best(order, context),
            Action::Undo(order) => self.reorder(order, context),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(Search::Working(job)) = &self.search
            && let Some(orders) = job.finished()
        {
            self.search = Some(Search::Found(orders));
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, context: &mut Context) -> ScreenResult {
        match typed {
            Typed::Paste(text) if paste::is_table(text) => self.paste_rows(text, context),
            _ => {
                if std::mem::take(&mut self.replacing)
                    && matches!(typed, Typed::Key(Key::Char(_)) | Typed::Paste(_))
                {
                    self.input = TextField::default();
                }
                if self.input.edit(typed) {
                    self.complaining = false;
                    self.editor
                        .borrow_mut()
                        .set(self.focus, self.input.text().to_owned());
                    context.save(&self.editor);
                }
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_screen(canvas, area);
        if let Some(search) = &self.search {
            search.draw(canvas, area, self.editor.borrow().fields());
            canvas.cursor = None;
        }
    }
}
