//! A play in a few words, for a list of turning points.

use super::announcer::Announcer;
use super::call;
use super::seen_play::{SeenPlay, is_walk_off};
use crate::game::real::{Game, Runner};
use crate::words::Words;

/// Returns a short phrase for the step at index `step`, from 0, such as `Gehrig's two-run double`.
/// It is empty if the game has no such step.
pub fn headline(game: &Game, step: usize, words: Words) -> String {
    let announcer = Announcer::new(game, step.saturating_add(1), words);
    let index = game.book().up_to(step).len();
    let Some(seen) = SeenPlay::new(announcer, index) else {
        return announcer.stoppage(index).unwrap_or_default().to_owned();
    };
    let batter = seen.name(Runner::Batter);
    if let Some(result) = seen.play.result
        && result.bases_of_hit().is_some()
    {
        return words.headline_of_hit(batter, &seen.name_of_hit(result));
    }
    match seen.main_clause() {
        Some(clause) if is_walk_off(seen.entry) => words.headline_of_walk_off(&clause),
        Some(clause) => clause,
        None => {
            let pitch = call(seen.entry, words).map_or("", |call| call.announcement);
            words.headline_of_pitch(batter, pitch)
        }
    }
}
