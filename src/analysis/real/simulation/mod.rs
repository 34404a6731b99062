//! Many games under the real rules, of which only the totals are kept.

mod offence;
mod quick_table;
mod running_game;
mod shortlist;
mod state;
#[cfg(test)]
mod tests;
mod turn_ends;

use std::ops::Range;

use crate::analysis::Totals;
use crate::game::real::model::Model;
use crate::game::{Pair, Seed};
use offence::Offence;
use running_game::{RunningGame, Tables};
use shortlist::{GAMES_AT_ONCE, Shortlist};
use turn_ends::TurnEnds;

/// A game between two teams, ready to be played many times.
pub struct Simulation {
    tables: Tables,
}

impl Simulation {
    pub fn new(model: &Model) -> Simulation {
        let tables = Tables {
            model: model.clone(),
            offences: Pair::by_side(|side| Offence::new(model, side)),
            turn_ends: TurnEnds::new(),
        };
        Simulation { tables }
    }

    /// Plays the games that [`Seed::of_game`] gives for these numbers, and returns their totals.
    pub fn play(&self, seed: Seed, games: Range<u64>) -> Totals {
        let tables = &self.tables;
        let mut waiting = games.map(|number| RunningGame::new(tables, seed.of_game(number)));
        let mut running: Vec<RunningGame> = waiting.by_ref().take(GAMES_AT_ONCE).collect();
        let mut totals = Totals::default();
        let mut turns_over = Shortlist::new();
        let mut halves_over = Shortlist::new();
        let mut games_over = Vec::new();
        while !running.is_empty() {
            turns_over.clear();
            halves_over.clear();
            for (index, game) in running.iter_mut().enumerate() {
                let is_over = game.pitch(|| halves_over.push_if(true, index));
                turns_over.push_if(is_over, index);
            }
            for &index in turns_over.indices() {
                halves_over.push_if(running[index].end_turn(tables), index);
            }
            for &index in halves_over.indices() {
                if running[index].end_half(tables) {
                    running[index].add_to(&mut totals);
                    match waiting.next() {
                        Some(game) => running[index] = game,
                        None => games_over.push(index),
                    }
                }
            }
            games_over.sort_unstable();
            while let Some(index) = games_over.pop() {
                running.swap_remove(index);
            }
        }
        totals
    }
}
