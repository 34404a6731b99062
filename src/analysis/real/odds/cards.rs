//! Whether a game was played as the model's lineup cards say.

use crate::game::real::model::Model;
use crate::game::real::{Event, Lineup, Scorebook};
use crate::game::{Pair, Side};

/// Returns whether every play in `book` had the batters and the pitcher that `model` expects, and
/// no half was cut short. The odds are exact only for such a game.
pub fn are_followed(model: &Model, book: &Scorebook) -> bool {
    let cards = Pair::by_side(|side| &model.card(side).lineup);
    let mut planned = None;
    for entry in book.entries() {
        match entry.event {
            Event::Play(_) => {}
            Event::Substitution(_) => continue,
            Event::Adjustment(_) | Event::HalfCalled | Event::GameCalled => return false,
        }
        let (half, before) = (entry.half(), entry.before);
        let pitcher = *planned.get_or_insert_with(|| {
            model.pitcher_for(half, before.lead(), before.turns(half.batting))
        });
        let keeps_order = |side: Side| has_the_order_of(cards[side], &entry.lineups[side]);
        if entry.pitcher() != pitcher || !Side::BOTH.into_iter().all(keeps_order) {
            return false;
        }
        if entry.ends_half() {
            planned = None;
        }
    }
    true
}

/// Returns whether `lineup` bats as `card` does. A reliever takes the place of a starter who bats.
fn has_the_order_of(card: &Lineup, lineup: &Lineup) -> bool {
    let mut rows = card.order.iter().zip(&lineup.order);
    card.order.len() == lineup.order.len()
        && rows.all(|(planned, row)| {
            let is_reliever = planned.player == card.pitcher && row.player == lineup.pitcher;
            row.player == planned.player || is_reliever
        })
}
