//! A play with its players named, and the facts about it that decide how it is told.

use super::announcer::Announcer;
use crate::game::real::{
    Call, Cause, Contact, Entry, Move, Play, PlayResult, Runner, TurnResult,
    is_ground_ball_double_play,
};
use crate::game::roster::Position;
use crate::words::Words;

/// One of the plays that an [`Announcer`] has seen.
pub struct SeenPlay<'a> {
    pub announcer: Announcer<'a>,
    pub words: Words,
    pub entry: &'a Entry,
    pub play: &'a Play,
    pub outcome: &'a PlayResult,
    /// Picks among a sentence's wordings. It is the entry's index, so a log never changes.
    pub wording: usize,
}

impl<'a> SeenPlay<'a> {
    /// Returns the entry at `index`, if it has been seen and is a play.
    pub fn new(announcer: Announcer<'a>, index: usize) -> Option<SeenPlay<'a>> {
        let entry = announcer.seen.get(index)?;
        let (play, outcome) = entry.play()?;
        Some(SeenPlay {
            announcer,
            words: announcer.words,
            entry,
            play,
            outcome,
            wording: index,
        })
    }

    /// Returns what `runner` is called. The rules have checked that everyone who moves is there.
    pub fn name(&self, runner: Runner) -> &'a str {
        let batting = self.entry.half().batting;
        let player = self.entry.runner(runner);
        player.map_or("", |player| self.announcer.short_name(batting, player))
    }

    pub fn pitcher(&self) -> &'a str {
        let fielding = !self.entry.half().batting;
        self.announcer.short_name(fielding, self.entry.pitcher())
    }

    /// Returns where the ball was hit, as `describe` puts it, or nothing if that is not known.
    pub fn place(&self, describe: fn(Words, Position) -> String) -> String {
        let fielder = self.play.fielders.first();
        fielder.map_or_else(String::new, |&fielder| describe(self.words, fielder))
    }

    /// Returns who handled the ball in a scorer's numbers, such as `6-4-3`. It is empty unless
    /// there was a throw.
    pub fn fielders_by_number(&self) -> String {
        let mut numbers = Vec::new();
        for fielder in &self.play.fielders {
            if let Some(index) = Position::FIELDERS.iter().position(|it| it == fielder) {
                numbers.push((index + 1).to_string());
            }
        }
        if numbers.len() < 2 {
            return String::new();
        }
        numbers.join("-")
    }

    pub fn has_cause(&self, cause: Cause) -> bool {
        self.play.moves.iter().any(|step| step.cause == cause)
    }

    /// Returns the batter's first move, which his result already tells.
    pub fn batters_own_move(&self) -> Option<&'a Move> {
        self.play
            .moves
            .iter()
            .find(|step| step.runner == Runner::Batter)
    }

    pub fn batter_reaches(&self) -> bool {
        self.batters_own_move()
            .is_some_and(|step| step.call != Call::Out)
    }

    /// Returns whether the batter's own sentence says that he grounded into a double play.
    pub fn grounds_into_double_play(&self) -> bool {
        is_ground_ball_double_play(self.play) && self.play.outs().count() == 2
    }
}

/// Returns whether the winning run scored with `entry`, and ended the game.
pub fn is_walk_off(entry: &Entry) -> bool {
    let format = entry.after.format();
    format.runs_to_walk_off(entry.half(), entry.after.lead()) == Some(0)
}

/// Returns whether `out` is of a runner whom the batter forced to the next base.
pub fn is_force_out(entry: &Entry, out: &Move) -> bool {
    let Some((play, _)) = entry.play() else {
        return false;
    };
    let ball_was_down = play.result == Some(TurnResult::FieldersChoice)
        || matches!(play.contact, Some(Contact::GroundBall | Contact::Bunt));
    ball_was_down
        && out.runner != Runner::Batter
        && out.to == out.runner.base_after(1)
        && entry.before.half_inning().runners.is_forced(out.runner)
}
