//! The roster form. It opens over the list of teams.
//!
//! Its first page has all of a plain team. The other pages, and the pane of a player's details, have
//! what the real rules add. Every change goes through [`Editing`], which saves it and can undo it.

mod bindings;
mod detail_rows;
mod details;
mod draw;
mod editing;
mod expected_runs;
mod hints;
mod history;
mod layout;
mod leaving;
mod move_menu;
mod opening_guard;
mod orders;
mod page;
mod paste;
mod players;
mod rates;
mod search;
mod sidebar;
mod swatch;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::bindings::Action;
use self::editing::Editing;
use self::expected_runs::ExpectedRuns;
use self::layout::FormLayout;
use self::move_menu::MoveMenu;
use self::opening_guard::OpeningGuard;
use self::page::{Cursor, Page};
use self::search::{BattingOrder, OrderSearch};
use crate::game::{Rules, Slot};
use crate::store::{Detail, RosterField, RosterFields, SaveOutcome, TeamEditor};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::mouse::{Spot, Targets};
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::list::Nav;
use crate::words::Words;

/// What covers the fields.
enum Popup {
    Search(OrderSearch),
    Moves(MoveMenu),
}

/// The screen on which a team is typed in or changed.
pub struct RosterForm {
    editing: Editing,
    /// The file that the draft began in. The editor leaves it to any window that changes it.
    first_draft_path: PathBuf,
    opening_guard: OpeningGuard,
    /// The rules that were chosen in the search. Until then, the match-up screen's are used.
    chosen_rules: Option<Rules>,
    expected_runs: ExpectedRuns,
    popup: Option<Popup>,
}

impl RosterForm {
    /// Returns the form that a key opens at the time `now`, with the cursor in `field`.
    pub fn new(editor: Rc<RefCell<TeamEditor>>, field: RosterField, now: Instant) -> RosterForm {
        let first_draft_path = editor.borrow().draft().path().to_owned();
        // A blank form has nothing to lose, so it takes keys that were typed ahead.
        let opening_guard = if editor.borrow().is_blank() {
            OpeningGuard::default()
        } else {
            OpeningGuard::opened_at(now)
        };
        RosterForm {
            editing: Editing::new(editor, Cursor::on(field)),
            first_draft_path,
            opening_guard,
            chosen_rules: None,
            expected_runs: ExpectedRuns::default(),
            popup: None,
        }
    }

    /// Returns the form with its expected runs under `rules`, whatever the match-up screen has.
    pub fn under(mut self, rules: Rules) -> RosterForm {
        self.chosen_rules = Some(rules);
        self
    }

    /// Goes on to the next field if this one is valid. The last of a player's details leads back to
    /// his name. The last of the lineup leads to whatever is still wrong, or else back to the list.
    fn finish_field(&mut self, context: &mut Context) -> Effect {
        if self.editing.refuse_field() {
            return Effect::Stay;
        }
        let cursor = self.editing.cursor();
        let is_last = cursor.is_on_last_field(&self.editing.fields());
        if is_last && cursor.is_in_details() {
            self.go_to_detail(Detail::Name, context);
        } else if is_last && cursor.page == Page::LINEUP {
            return self.finish_team(context);
        } else {
            self.move_cursor(context, |cursor, fields| cursor.stepped(Nav::Next, fields));
        }
        Effect::Stay
    }

    fn finish_team(&mut self, context: &mut Context) -> Effect {
        let outcome = self.editing.accept(context);
        let first_invalid = self.editing.editor().invalid_fields().first().copied();
        if let Some(field) = first_invalid {
            self.editing.place_cursor(Cursor::on(field));
        } else if outcome == Some(SaveOutcome::Saved) {
            context.inform(
                context
                    .words
                    .team_saved(self.editing.editor().listed_name()),
            );
            return Effect::Back;
        }
        Effect::Stay
    }

    /// Accepts the focused field, and moves the cursor to where `next` says.
    fn move_cursor(
        &mut self,
        context: &mut Context,
        next: impl Fn(Cursor, &RosterFields) -> Cursor,
    ) {
        self.editing.accept(context);
        let cursor = next(self.editing.cursor(), &self.editing.fields());
        self.editing.place_cursor(cursor);
    }

    /// Moves the cursor to another field of the focused player, if there is one.
    fn go_to_detail(&mut self, detail: Detail, context: &mut Context) {
        let owner = self.editing.cursor().field.owner;
        let is_in_details = self.editing.cursor().is_in_details();
        if is_in_details || (owner.is_player() && self.editing.fields().has_row(owner)) {
            self.move_cursor(context, |cursor, _| cursor.moved_to(owner.field(detail)));
        } else {
            context.warn(context.words.needs_a_player());
        }
    }

    fn open_moves(&mut self, context: &mut Context) {
        self.editing.accept(context);
        match MoveMenu::new(self.editing.cursor().field.owner, &self.editing.fields()) {
            Some(menu) => self.popup = Some(Popup::Moves(menu)),
            None => context.warn(context.words.needs_a_player()),
        }
    }

    fn rules(&self, context: &Context) -> Rules {
        self.chosen_rules
            .or(context.settings.rules)
            .unwrap_or_default()
    }

    fn refresh_expected_runs(&mut self, context: &Context) {
        let rules = self.rules(context);
        self.expected_runs
            .refresh(rules, &self.editing.fields(), &context.waker);
    }

    fn start_search(&mut self, context: &mut Context) {
        self.editing.accept(context);
        let Some(roster) = self.editing.fields().roster_so_far() else {
            return context.warn(context.words.needs_averages());
        };
        let search = OrderSearch::start(roster, self.rules(context), &context.waker);
        self.popup = Some(Popup::Search(search));
    }

    fn apply_best_order(&mut self, order: BattingOrder, context: &mut Context) {
        self.popup = None;
        if order == Slot::ALL {
            return context.inform(context.words.already_best());
        }
        // This comes first, so that any word about the save replaces it.
        context.inform(context.words.order_applied());
        players::reorder(&mut self.editing, order, context);
    }
}

impl Screen for RosterForm {
    type Action = Action;

    fn mode(&self) -> Mode {
        match self.popup {
            Some(_) => Mode::Commands,
            None => Mode::Typing,
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        match &self.popup {
            Some(Popup::Search(search)) => bindings::of_search(search, words),
            Some(Popup::Moves(menu)) => bindings::of_moves(menu, words),
            None => bindings::of_fields(&self.editing, words),
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        self.opening_guard.note_key(context.now);
        let mut effect = Effect::Stay;
        match action {
            Action::FinishField => effect = self.finish_field(context),
            Action::Leave => {
                effect = leaving::leave(&self.editing, &self.first_draft_path, context)
            }
            Action::GoToField(nav) => {
                self.move_cursor(context, |cursor, fields| cursor.stepped(nav, fields));
            }
            Action::GoTo(field) => self.move_cursor(context, |cursor, _| cursor.clicked_to(field)),
            Action::GoToRow(nav) => {
                self.move_cursor(context, |cursor, fields| cursor.in_next_row(nav, fields));
            }
            Action::GoToPage(page) => self.move_cursor(context, |_, _| page.start()),
            Action::OpenDetails => self.go_to_detail(Detail::Number, context),
            Action::FinishDetails => self.go_to_detail(Detail::Name, context),
            Action::CloseDetails => {
                let cursor = self.editing.cursor();
                let name = cursor.field.owner.field(Detail::Name);
                self.editing.place_cursor(cursor.moved_to(name));
            }
            Action::SwapWithNeighbour(nav) => {
                players::swap_with_neighbour(&mut self.editing, nav, context);
            }
            Action::OpenMoves => self.open_moves(context),
            Action::ChooseMove(nav) => {
                if let Some(Popup::Moves(menu)) = &mut self.popup {
                    menu.choose(nav);
                }
            }
            Action::MakeMove(player_move) => {
                self.popup = None;
                players::make_move(&mut self.editing, player_move, context);
            }
            Action::RemovePlayer => players::remove(&mut self.editing, context),
            Action::Undo => self.editing.undo(context),
            Action::Redo => self.editing.redo(context),
            Action::SearchOrders => self.start_search(context),
            Action::SwitchRules(rules) => {
                self.chosen_rules = Some(rules);
                self.start_search(context);
            }
            Action::ApplyBestOrder(order) => self.apply_best_order(order, context),
            Action::ClosePopup => self.popup = None,
        }
        self.refresh_expected_runs(context);
        Ok(effect)
    }

    fn action_at(&self, spot: Spot) -> Option<Action> {
        match spot {
            Spot::Field(field) => Some(Action::GoTo(field)),
            _ => None,
        }
    }

    fn typed(&mut self, typed: Typed, context: &mut Context) -> ScreenResult {
        match typed {
            _ if self.popup.is_some() => {}
            Typed::Paste(text) => paste::paste(&mut self.editing, text, context),
            Typed::Key(_) => {
                self.opening_guard.note_key(context.now);
                if self.opening_guard.admits_keys() {
                    self.editing.type_in_field(typed, context);
                } else {
                    context.warn(context.words.early_text_ignored());
                }
            }
        }
        self.refresh_expected_runs(context);
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        // A form that opens with a team that is nowhere else keeps it before the first key.
        if self.editing.editor().has_unsaved_changes() && !context.has_failed_saves() {
            self.editing.save(context);
        }
        self.refresh_expected_runs(context);
    }

    fn deadline(&self, _now: Instant) -> Option<Instant> {
        self.opening_guard.ends_at()
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.opening_guard.end_if_due(context.now);
        if let Some(Popup::Search(search)) = &mut self.popup {
            search.poll();
        }
        self.refresh_expected_runs(context);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::draw(canvas, area, &self.editing, &self.expected_runs);
        if self.popup.is_some() {
            canvas.targets = Targets::default();
            canvas.targets.key(area, Key::Esc);
        }
        let fields = self.editing.fields();
        match &self.popup {
            Some(Popup::Search(search)) => orders::draw(canvas, area, search, &fields),
            Some(Popup::Moves(menu)) => {
                let layout = FormLayout::new(area, self.editing.cursor());
                menu.draw(canvas, layout.main, &fields);
            }
            None => {}
        }
        // The cursor shows only where typing would be taken.
        if self.popup.is_some() || !self.opening_guard.admits_keys() {
            canvas.cursor = None;
        }
    }
}
