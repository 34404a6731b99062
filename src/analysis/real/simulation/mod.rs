//! Many games under the real rules, of which only the totals are kept.
//!
//! There is no second set of rules here. Each row of the model's tables is put through the rules
//! once, and a game then looks the answers up. It rolls the same dice as a full game, so a seed
//! gives the game that the board shows for it.
//!
//! This file plays a game half by half, and `half` plays a half pitch by pitch. A pitch moves the
//! count by a `quick_match_up`. A play moves the outs and the bases, which are the `state`, by
//! `turn_ends` or by `running`. A season's forecast uses the last two, and goes `turn_by_turn`.

mod groups;
mod half;
mod offence;
mod quick_match_up;
mod quick_table;
mod running;
mod state;
#[cfg(test)]
mod tests;
mod turn_by_turn;
mod turn_ends;

use std::ops::Range;

use crate::analysis::Totals;
use crate::game::real::Lead;
use crate::game::real::model::Model;
use crate::game::{Dice, Half, Pair, Seed};
use half::{HalfTables, SimulatedHalf};
use offence::Offence;
use state::State;
pub use turn_by_turn::{BaseRunners, TurnByTurn};
use turn_ends::TurnEnds;

/// A game between two teams, ready to be played many times.
pub struct Simulation {
    model: Model,
    /// By the [`Side`](crate::game::Side) at bat.
    offences: Pair<Offence>,
    turn_ends: TurnEnds,
}

/// What is kept of a game in progress, each by [`Side`](crate::game::Side).
#[derive(Default)]
struct Progress {
    runs: Pair<u32>,
    turns: Pair<u32>,
    /// The most runs that it has been behind by.
    deficits: Pair<u32>,
}

impl Simulation {
    /// Prepares the games of `model`, which takes a few milliseconds.
    pub fn new(model: &Model) -> Simulation {
        Simulation {
            model: model.clone(),
            offences: Pair::by_side(|side| Offence::new(model, side)),
            turn_ends: TurnEnds::new(),
        }
    }

    /// Plays the games that [`Seed::of_game`] gives for these numbers, and returns their totals.
    pub fn play(&self, seed: Seed, games: Range<u64>) -> Totals {
        let mut totals = Totals::default();
        for number in games {
            let seed = seed.of_game(number);
            let end = self.play_game(seed);
            totals.count_game(seed, end.runs, end.deficits);
        }
        totals
    }

    fn play_game(&self, seed: Seed) -> Progress {
        let mut dice = Dice::new(seed);
        let mut game = Progress::default();
        let mut half = Half::FIRST;
        loop {
            self.play_half(half, &mut game, &mut dice);
            if self
                .model
                .format()
                .ends_after(half, Lead::of_score(game.runs))
            {
                return game;
            }
            half = half.next();
        }
    }

    fn play_half(&self, half: Half, game: &mut Progress, dice: &mut Dice) {
        let format = self.model.format();
        let (batting, fielding) = (half.batting, !half.batting);
        let offence = &self.offences[batting];
        let lead = Lead::of_score(game.runs);
        let turns = game.turns[batting];
        let tables = HalfTables {
            match_ups: offence.against(self.model.pitcher_for(half, lead, turns)),
            running: offence.running(),
            turn_ends: &self.turn_ends,
        };
        let start = SimulatedHalf::new(tables, State::at_start_of(half, format), turns);
        let played = start.play(dice, format.runs_to_walk_off(half, lead));

        game.turns[batting] = played.turns;
        game.runs[batting] += played.runs_before_last_play;
        let (lead, last) = (Lead::of_score(game.runs), played.last_play);
        game.runs[batting] += format.runs_that_count(half, lead, last.runs.into(), last.result);

        // A side is furthest behind just as it leaves the field.
        let deficit = game.runs[batting].saturating_sub(game.runs[fielding]);
        game.deficits[fielding] = game.deficits[fielding].max(deficit);
    }
}
