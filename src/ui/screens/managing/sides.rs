//! Asking which team a person will manage.

use crate::game::real::Managers;
use crate::game::{Name, Pair, Side};
use crate::ui::binding::Binding;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::Effect;
use crate::ui::screens::choice::{Choice, Item};
use crate::ui::theme::Ink;
use crate::words::Words;

/// The key that begins to manage a game, and then opens its dugout and its review.
pub const KEY: Key = Key::Char('m');

pub fn binding<A: Copy>(action: A, words: Words) -> Binding<A> {
    Binding::new(KEY, action, words.key_manage()).explained(words.key_manage_about())
}

/// Returns the effect that asks which of the teams with these `names` is to be managed.
pub fn ask_for_managers(
    names: Pair<&Name>,
    usual: Side,
    words: Words,
    on_choice: impl Fn(Managers, &mut Context) -> Effect + 'static,
) -> Effect {
    let mut items = Vec::new();
    for (digit, value) in (1..).zip(Managers::ALL) {
        let (label, ink) = match value.sides() {
            &[side] => (
                format!("{} ({})", names[side], words.side(side)),
                Ink::SIDES[side],
            ),
            _ => (words.both_teams().to_owned(), Ink::Text),
        };
        items.push(Item {
            digit,
            label,
            ink,
            value,
        });
    }
    Choice::ask(words.which_team_to_manage(), items, usual.into(), on_choice)
}
