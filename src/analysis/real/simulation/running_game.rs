//! A simulated game in progress.

use std::hint::select_unpredictable;

use super::offence::{AfterPitch, MatchUps, Offence, QuickMatchUp};
use super::state::{State, Transition};
use super::turn_ends::TurnEnds;
use crate::analysis::Totals;
use crate::game::real::model::{Face, Model, Roll, lets_runners_go};
use crate::game::real::{Base, Count, Ending, HalfInning, Lead, Place};
use crate::game::{Dice, Half, Pair, Seed, Side, Team};

pub struct Tables {
    pub model: Model,
    pub offences: Pair<Offence>,
    pub turn_ends: TurnEnds,
}

pub struct RunningGame<'a> {
    dice: Dice,
    roll: Roll,
    after_pitch: AfterPitch,
    quiet_from: Face,
    match_up: &'a QuickMatchUp,

    match_ups: &'a MatchUps,
    offence: &'a Offence,
    last_play: Transition,
    batter: u8,
    on_first: u8,
    runs_in_half: u32,
    runs_to_walk_off: u32,
    turns_in_half: u32,

    seed: Seed,
    half: Half,
    runs: Pair<u32>,
    turns: Pair<u32>,
    deficits: Pair<u32>,
}

impl<'a> RunningGame<'a> {
    pub fn new(tables: &'a Tables, seed: Seed) -> RunningGame<'a> {
        let offence = &tables.offences[Side::Away];
        let match_ups = offence.against(tables.model.pitcher_for(Half::FIRST, Lead::TIED, 0));
        let mut game = RunningGame {
            dice: Dice::new(seed),
            roll: Roll {
                pitch: Face(0),
                batted_ball: Face(0),
                runners: Face(0),
            },
            after_pitch: AfterPitch::default(),
            quiet_from: Face(0),
            match_up: &match_ups[0],
            match_ups,
            offence,
            last_play: Transition::default(),
            batter: 0,
            on_first: 0,
            runs_in_half: 0,
            runs_to_walk_off: 0,
            turns_in_half: 0,
            seed,
            half: Half::FIRST,
            runs: Pair::default(),
            turns: Pair::default(),
            deficits: Pair::default(),
        };
        game.start_half(tables);
        game
    }

    #[inline]
    fn start_half(&mut self, tables: &'a Tables) {
        let format = tables.model.format();
        let half = self.half;
        let lead = Lead::of_score(self.runs);
        let turns = self.turns[half.batting];
        self.offence = &tables.offences[half.batting];
        self.match_ups = self
            .offence
            .against(tables.model.pitcher_for(half, lead, turns));
        self.batter = (turns % Team::BATTERS as u32) as u8;
        self.match_up = &self.match_ups[usize::from(self.batter)];
        self.after_pitch = AfterPitch::default();
        self.runs_in_half = 0;
        self.turns_in_half = 0;
        self.runs_to_walk_off = format.runs_to_walk_off(half, lead).unwrap_or(u32::MAX);
        let mut start = HalfInning::default();
        if format.starts_with_runner(half) {
            start.runners = start.runners.with(Base::Second, Place::default());
        }
        self.apply(Transition {
            after: State::new(start),
            ..Transition::default()
        });
    }

    /// Returns whether there is more to the pitch than the count.
    #[inline]
    pub fn pitch(&mut self, half_over: impl FnOnce()) -> bool {
        self.roll = Roll::new(&mut self.dice);
        let count = usize::from(self.after_pitch.count);
        let after = self.match_up.pitches[count].pick(self.roll.pitch);
        self.after_pitch = after;
        if self.roll.runners < self.quiet_from {
            if self.move_runners(count) {
                half_over()
            }
        }
        after.ending.is_some()
    }

    #[cold]
    fn move_runners(&mut self, count: usize) -> bool {
        let pitch = *self
            .match_up
            .exact
            .pitches(Count::all()[count])
            .pick(self.roll.pitch);
        if self.after_pitch.ending.is_some() || !lets_runners_go(pitch) {
            return false;
        }
        let running = &self.offence.running[usize::from(self.on_first)];
        self.apply(running.pick(self.last_play.after, self.roll.runners));
        self.half_is_over()
    }

    #[inline]
    pub fn end_turn(&mut self, tables: &Tables) -> bool {
        let ball = self.match_up.batted_balls.pick(self.roll.batted_ball);
        let ending = self.after_pitch.ending.unwrap_or(Ending::InPlay);
        let play = tables
            .turn_ends
            .pick(self.last_play.after, ending, ball, self.roll.runners);
        self.on_first = select_unpredictable(play.puts_batter_on_first, self.batter, self.on_first);
        self.apply(play);
        self.turns_in_half += 1;
        let next = self.batter + 1;
        self.batter = select_unpredictable(usize::from(next) == Team::BATTERS, 0, next);
        self.match_up = &self.match_ups[usize::from(self.batter)];
        self.half_is_over()
    }

    #[inline]
    fn apply(&mut self, play: Transition) {
        self.last_play = play;
        self.runs_in_half += u32::from(play.runs);
        self.quiet_from = self.offence.running[usize::from(self.on_first)].quiet_from(play.after);
    }

    #[inline]
    fn half_is_over(&self) -> bool {
        self.last_play.after.is_over() | (self.runs_in_half >= self.runs_to_walk_off)
    }

    /// Returns whether the game is over.
    #[inline]
    pub fn end_half(&mut self, tables: &'a Tables) -> bool {
        let format = tables.model.format();
        let batted = self.half.batting;
        let last_runs = u32::from(self.last_play.runs);
        self.runs[batted] += self.runs_in_half - last_runs;
        let lead = Lead::of_score(self.runs);
        self.runs[batted] +=
            format.runs_that_count(self.half, lead, last_runs, self.last_play.result);
        self.turns[batted] += self.turns_in_half;
        let deficit = self.runs[batted].saturating_sub(self.runs[!batted]);
        self.deficits[!batted] = self.deficits[!batted].max(deficit);
        if format.ends_after(self.half, Lead::of_score(self.runs)) {
            return true;
        }
        self.half = self.half.next();
        self.start_half(tables);
        false
    }

    pub fn add_to(&self, totals: &mut Totals) {
        totals.count_game(self.seed, self.runs, self.deficits);
    }
}
