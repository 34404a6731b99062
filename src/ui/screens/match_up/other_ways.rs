//! The ways to play a match-up besides watching one game: managing it, and a series.

use crate::game::real::Format;
use crate::game::roster::Roster;
use crate::game::{Pair, Side};
use crate::season::BestOf;
use crate::ui::binding::Binding;
use crate::ui::screen::Effect;
use crate::ui::screens::board::Board;
use crate::ui::screens::choice::{Choice, Item};
use crate::ui::screens::managing::{self, LineupCard, ask_for_managers};
use crate::ui::screens::seasons::SeriesBoard;
use crate::ui::theme::Ink;
use crate::view::fresh_seed;
use crate::view::managing::LineupCards;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum OtherWay {
    Manage,
    Series,
}

impl OtherWay {
    pub fn bindings<A: Copy>(action: impl Fn(OtherWay) -> A, words: Words) -> [Binding<A>; 2] {
        [
            managing::binding(action(OtherWay::Manage), words),
            Binding::letter('b', action(OtherWay::Series), words.key_series())
                .explained(words.key_series_about()),
        ]
    }

    /// Returns the effect that asks what is still to be settled, and then takes the place of the
    /// screen that called this.
    pub fn begin(self, rosters: Pair<Roster>, format: Format, words: Words) -> Effect {
        match self {
            OtherWay::Manage => manage(rosters, format, words),
            OtherWay::Series => series(rosters, format, words),
        }
    }
}

fn manage(rosters: Pair<Roster>, format: Format, words: Words) -> Effect {
    let names = rosters.each_ref().map(|roster| roster.name.clone());
    ask_for_managers(names.each_ref(), Side::Home, words, move |managers, _| {
        let cards = LineupCards::usual(rosters.clone(), format, managers);
        Effect::open(LineupCard::new(cards, |cards, _| {
            Effect::BackThen(Box::new(Effect::replace(Board::managed(
                cards,
                fresh_seed(),
            ))))
        }))
    })
}

fn series(rosters: Pair<Roster>, format: Format, words: Words) -> Effect {
    let item = |best_of: BestOf| Item {
        digit: best_of.into(),
        label: words.best_of(best_of).to_owned(),
        ink: Ink::Text,
        value: best_of,
    };
    Choice::ask(
        words.series_title(),
        BestOf::ALL.map(item).into(),
        BestOf::Seven,
        move |best_of, context| {
            Effect::replace(SeriesBoard::new(
                rosters.clone(),
                best_of,
                format,
                fresh_seed(),
                &context.store,
            ))
        },
    )
}
