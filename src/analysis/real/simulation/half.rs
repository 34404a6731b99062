//! Playing one half inning from the tables.
//!
//! A branch that depends on a roll is often mispredicted, which costs more than a pitch does. So
//! the only such branches here are the ones that end a turn or the half, and the rare ones.

use std::hint::select_unpredictable;

use super::offence::ByPlace;
use super::quick_match_up::{QuickMatchUp, Stage};
use super::running::Running;
use super::state::{State, Transition};
use super::turn_ends::TurnEnds;
use crate::game::real::Ending;
use crate::game::real::model::Roll;
use crate::game::{Dice, Team};

/// The tables that hold for a whole half, since pitchers change only between innings.
pub struct HalfTables<'a> {
    pub match_ups: &'a ByPlace<QuickMatchUp>,
    pub running: &'a ByPlace<Running>,
    pub turn_ends: &'a TurnEnds,
}

/// What a half inning came to.
pub struct PlayedHalf {
    /// The play that ended it. In a walk-off, not all of its runs may count.
    pub last_play: Transition,
    pub runs_before_last_play: u32,
    /// How many turns the side has now had in the game.
    pub turns: u32,
}

/// A half inning in progress.
pub struct SimulatedHalf<'a> {
    tables: HalfTables<'a>,
    state: State,
    stage: Stage,
    /// How many turns the side has had in the game.
    turns: u32,
    /// The index of the batter's place in the order.
    batter: usize,
    /// The tables of whoever last reached first base. Nobody else can be on it.
    running: &'a Running,
}

impl<'a> SimulatedHalf<'a> {
    /// Returns a half before its first pitch, for a side that has had so many `turns`.
    #[inline]
    pub fn new(tables: HalfTables<'a>, state: State, turns: u32) -> SimulatedHalf<'a> {
        SimulatedHalf {
            state,
            stage: Stage::FIRST_PITCH,
            turns,
            batter: turns as usize % Team::BATTERS,
            // First base is empty, and then all the runners' tables are alike.
            running: &tables.running[0],
            tables,
        }
    }

    /// Plays until the third out, or until the side has the `runs_to_walk_off`.
    #[inline]
    pub fn play(mut self, dice: &mut Dice, runs_to_walk_off: Option<u32>) -> PlayedHalf {
        let enough_runs = runs_to_walk_off.unwrap_or(u32::MAX);
        let mut runs = 0;
        loop {
            let play = self.pitch_until_a_play(dice);
            let runs_after = runs + u32::from(play.runs);
            if play.after.is_over() || runs_after >= enough_runs {
                return PlayedHalf {
                    last_play: play,
                    runs_before_last_play: runs,
                    turns: self.turns,
                };
            }
            self.state = play.after;
            runs = runs_after;
        }
    }

    /// Pitches until the turn ends or a runner moves, and returns what that does.
    #[inline]
    fn pitch_until_a_play(&mut self, dice: &mut Dice) -> Transition {
        let match_up = &self.tables.match_ups[self.batter];
        let quiet_from = self.running.quiet_from(self.state);
        loop {
            let roll = Roll::new(dice);
            let before = self.stage;
            self.stage = match_up.next_stage(before, roll.pitch);
            if let Some(ending) = self.stage.ending() {
                return self.end_turn(match_up, ending, roll);
            }
            if roll.runners < quiet_from && match_up.lets_runners_go(before, roll.pitch) {
                return self.running.pick(self.state, roll.runners);
            }
        }
    }

    /// Brings up the next batter, and returns what this one's turn does.
    #[inline]
    fn end_turn(&mut self, match_up: &QuickMatchUp, ending: Ending, roll: Roll) -> Transition {
        // The ball is picked even if it is not in play, which is quicker than to ask.
        let ball = match_up.batted_ball(roll.batted_ball);
        let turn_ends = self.tables.turn_ends;
        let play = turn_ends.pick(self.state, ending, ball, roll.runners);

        let his_running = &self.tables.running[self.batter];
        self.running = select_unpredictable(play.puts_batter_on_first, his_running, self.running);
        let next = self.batter + 1;
        self.batter = select_unpredictable(next == Team::BATTERS, 0, next);
        self.stage = Stage::FIRST_PITCH;
        self.turns += 1;
        play
    }
}
