//! The keys of the form.

use super::editing::Editing;
use super::move_menu::MoveMenu;
use super::page::Page;
use super::search::{BattingOrder, OrderSearch};
use crate::game::Rules;
use crate::store::{Owner, PlayerMove, RosterField};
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
    GoTo(RosterField),
    GoToRow(Nav),
    GoToPage(Page),
    OpenDetails,
    /// Accept this entry, and go back to the player's name.
    FinishDetails,
    /// Go back to the player's name, and accept nothing.
    CloseDetails,
    SwapWithNeighbour(Nav),
    OpenMoves,
    ChooseMove(Nav),
    MakeMove(PlayerMove),
    RemovePlayer,
    Undo,
    Redo,
    SearchOrders,
    /// Search again under these rules.
    SwitchRules(Rules),
    ApplyBestOrder(BattingOrder),
    ClosePopup,
    Leave,
}

/// A key that the sidebar lists even when it has nothing to act on.
pub struct Tool {
    pub binding: Binding<Action>,
    pub is_useful: bool,
}

/// Returns the keys that work while the cursor is in a field.
pub fn of_fields(editing: &Editing, words: Words) -> Vec<Binding<Action>> {
    let next_field = Action::GoToField(Nav::Next);
    let previous_field = Action::GoToField(Nav::Previous);
    let mut bindings = vec![
        Binding::new(Key::Enter, Action::FinishField, words.key_next_field())
            .or(Key::Tab, next_field),
        escape(editing, words),
        Binding::new(Key::Ctrl('o'), Action::SearchOrders, words.key_best_order())
            .or(Key::Function(2), Action::SearchOrders)
            .in_footer_if(editing.cursor().page == Page::LINEUP),
    ];
    bindings.extend(reordering(editing, words));
    for tool in tools(editing, words) {
        bindings.push(tool.binding.help_only());
    }
    bindings.extend([
        pages(words),
        Binding::new(Key::BackTab, previous_field, words.key_previous_field()).help_only(),
        list::arrows(Action::GoToRow, words.key_other_row()).help_only(),
    ]);
    bindings
}

/// Returns the keys that the sidebar lists.
pub fn tools(editing: &Editing, words: Words) -> [Tool; 6] {
    let cursor = editing.cursor();
    let owner = cursor.field.owner;
    let fields = editing.fields();
    let next_page = Action::GoToPage(Nav::Next.cycle(&Page::ALL, cursor.page));
    let details = if cursor.is_in_details() {
        Action::FinishDetails
    } else {
        Action::OpenDetails
    };
    let key = |letter, action, label| Binding::new(Key::Ctrl(letter), action, label);
    [
        Tool {
            binding: key('t', next_page, words.key_next_page()),
            is_useful: true,
        },
        Tool {
            binding: key('d', details, words.key_details()).explained(words.key_details_about()),
            is_useful: owner.is_player() && fields.has_row(owner),
        },
        Tool {
            binding: key('g', Action::OpenMoves, words.key_move_to())
                .explained(words.key_move_to_about()),
            is_useful: !fields.moves_for(owner).is_empty(),
        },
        Tool {
            binding: key('x', Action::RemovePlayer, words.key_remove_player())
                .explained(words.key_remove_player_about()),
            is_useful: fields.has_player(owner),
        },
        Tool {
            binding: key('r', Action::Undo, words.key_undo()),
            is_useful: editing.can_undo(),
        },
        Tool {
            binding: key('y', Action::Redo, words.key_redo()),
            is_useful: editing.can_redo(),
        },
    ]
}

/// Returns the keys that work while `search` covers the fields.
pub fn of_search(search: &OrderSearch, words: Words) -> Vec<Binding<Action>> {
    let other_rules = match search.rules() {
        Rules::Classic => Rules::Real,
        Rules::Real => Rules::Classic,
    };
    let label = words.key_use_rules(other_rules);
    let switch = Binding::letter('r', Action::SwitchRules(other_rules), label);
    match search.orders() {
        None => vec![switch, close_popup(words)],
        Some(orders) => {
            let apply = Action::ApplyBestOrder(orders.best.batters);
            let apply = Binding::new(Key::Enter, apply, words.key_apply_order());
            vec![apply, switch, close_popup(words)]
        }
    }
}

/// Returns the keys that work while `menu` covers the fields.
pub fn of_moves(menu: &MoveMenu, words: Words) -> Vec<Binding<Action>> {
    let make_move = Action::MakeMove(menu.chosen_move());
    vec![
        list::arrows(Action::ChooseMove, words.key_choose()),
        Binding::new(Key::Enter, make_move, words.key_make_move()),
        close_popup(words),
        list::pages(Action::ChooseMove, words),
    ]
}

fn close_popup(words: Words) -> Binding<Action> {
    Binding::letter('q', Action::ClosePopup, words.key_back()).or(Key::Esc, Action::ClosePopup)
}

/// Esc takes one step back: out of the typing, then out of the details, and then out of the form.
fn escape(editing: &Editing, words: Words) -> Binding<Action> {
    if editing.is_changing_field() {
        Binding::new(Key::Esc, Action::Undo, words.key_cancel())
            .explained(words.key_cancel_typing_about())
    } else if editing.cursor().is_in_details() {
        Binding::new(Key::Esc, Action::CloseDetails, words.key_close_details())
    } else {
        Binding::new(Key::Esc, Action::Leave, words.key_done())
    }
}

fn pages(words: Words) -> Binding<Action> {
    let [first, others @ ..] = Page::ALL;
    let mut binding = Binding::new(first.key(), Action::GoToPage(first), words.key_pages());
    for page in others {
        binding = binding.or(page.key(), Action::GoToPage(page));
    }
    binding.captioned("F3-F7").help_only()
}

/// Returns the three pairs of keys that move a player up and down his list.
fn reordering(editing: &Editing, words: Words) -> [Binding<Action>; 3] {
    let cursor = editing.cursor();
    let owner = cursor.field.owner;
    let is_in_list = cursor
        .list()
        .is_some_and(|list| list.players(&editing.fields()).contains(&owner));
    let label = match owner {
        Owner::Batter(_) => words.key_move_batter(),
        _ => words.key_move_in_list(),
    };
    let pair = |up, down| {
        Binding::pair((up, Nav::Previous), (down, Nav::Next), label).map(Action::SwapWithNeighbour)
    };
    [
        pair(Key::ShiftUp, Key::ShiftDown).in_footer_if(is_in_list && HAS_SHIFTED_ARROWS),
        pair(Key::Ctrl('p'), Key::Ctrl('n'))
            .captioned("Ctrl-P/N")
            .in_footer_if(is_in_list && !HAS_SHIFTED_ARROWS),
        pair(Key::PageUp, Key::PageDown).help_only(),
    ]
}
