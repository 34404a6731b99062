//! A play in a few words, for a list of turning points.

use super::{ShortNames, call};
use crate::game::real::Game;
use crate::words::Words;

/// Returns a short phrase for the step at index `step`, from 0. It is empty if there is none.
pub fn headline(game: &Game, step: usize, words: Words) -> String {
    let book = game.book();
    let Some(entry) = book.entries().get(book.up_to(step).len()) else {
        return String::new();
    };
    let batter = ShortNames::new(game.rosters()).of(entry.half().batting, entry.batter());
    let name = call(entry, words).map_or("", |call| call.name);
    format!("{batter}: {name}")
}
