//! The keys of the form.

use super::search::{BattingOrder, OrderSearch};
use crate::game::Rules;
use crate::store::RosterField;
use crate::ui::binding::Binding;
use crate::ui::keys::Key;
use crate::ui::widgets::list::{self, Nav};
use crate::words::Words;

/// Whether the terminal can be trusted to tell Shift-↑ from ↑. Terminal.app on macOS does not.
const HAS_SHIFTED_ARROWS: bool = !cfg!(target_os = "macos");

#[derive(Clone, Copy)]
pub enum Action {
    /// Accept this entry, and go on only if it is valid.
    FinishField,
    GoToField(Nav),
    GoToRow(Nav),
    MoveBatter(Nav),
    SearchOrders,
    /// Search again under these rules.
    SwitchRules(Rules),
    CloseSearch,
    ApplyBestOrder(BattingOrder),
    UndoBestOrder(BattingOrder),
    Leave,
}

/// Returns the keys that work while the cursor is in `focus`. `undo` is the order that undoes the
/// best one, if that has just been applied.
pub fn of_fields(
    focus: RosterField,
    undo: Option<BattingOrder>,
    words: Words,
) -> Vec<Binding<Action>> {
    let next_field = Action::GoToField(Nav::Next);
    let previous_field = Action::GoToField(Nav::Previous);
    let is_on_batter = focus.slot().is_some();
    vec![
        Binding::new(Key::Enter, Action::FinishField, words.key_next_field())
            .or(Key::Tab, next_field),
        Binding::new(Key::Esc, Action::Leave, words.key_done()),
        best_order(undo, words),
        move_batter(Key::ShiftUp, Key::ShiftDown, words)
            .in_footer_if(is_on_batter && HAS_SHIFTED_ARROWS),
        move_batter(Key::Ctrl('p'), Key::Ctrl('n'), words)
            .captioned("Ctrl-P/N")
            .in_footer_if(is_on_batter && !HAS_SHIFTED_ARROWS),
        move_batter(Key::PageUp, Key::PageDown, words).help_only(),
        Binding::new(Key::BackTab, previous_field, words.key_previous_field()).help_only(),
        list::arrows(Action::GoToRow, words.key_other_row()).help_only(),
    ]
}

/// Returns the keys that work while `search` covers the fields.
pub fn of_search(search: &OrderSearch, words: Words) -> Vec<Binding<Action>> {
    let close = Binding::letter('q', Action::CloseSearch, words.key_back())
        .or(Key::Esc, Action::CloseSearch);
    let other_rules = match search.rules() {
        Rules::Classic => Rules::Real,
        Rules::Real => Rules::Classic,
    };
    let label = words.key_use_rules(other_rules);
    let switch = Binding::letter('r', Action::SwitchRules(other_rules), label);
    match search.orders() {
        None => vec![switch, close],
        Some(orders) => {
            let apply = Action::ApplyBestOrder(orders.best.batters);
            let apply = Binding::new(Key::Enter, apply, words.key_apply_order());
            vec![apply, switch, close]
        }
    }
}

/// Returns the binding of the search. An undo takes its place in the footer, but not its keys.
fn best_order(undo: Option<BattingOrder>, words: Words) -> Binding<Action> {
    let search = Action::SearchOrders;
    let binding = match undo {
        Some(order) => {
            let undo = Action::UndoBestOrder(order);
            Binding::new(Key::Ctrl('r'), undo, words.key_undo_order()).or(Key::Ctrl('o'), search)
        }
        None => Binding::new(Key::Ctrl('o'), search, words.key_best_order()),
    };
    binding.or(Key::Function(2), search)
}

fn move_batter(up: Key, down: Key, words: Words) -> Binding<Action> {
    Binding::pair(
        (up, Action::MoveBatter(Nav::Previous)),
        (down, Action::MoveBatter(Nav::Next)),
        words.key_move_batter(),
    )
}
