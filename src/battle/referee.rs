//! Plays one game: calls both players in the order of the rules, and stops at a forfeit.

use super::call::{self, Call};
use super::event::{Fault, Note, Notes};
use crate::game::battle::{Answer, Round, Series, Turn};
use crate::game::{Dice, Pair, Seat};

/// Why a game cannot go on.
pub enum Stop {
    Fault(Box<Fault>),
    /// Nobody is waiting for an answer any more.
    Abandoned,
}

impl From<Box<Fault>> for Stop {
    fn from(fault: Box<Fault>) -> Stop {
        Stop::Fault(fault)
    }
}

pub trait Player {
    fn call(&mut self, call: Call, notes: Notes) -> Result<Answer, Stop>;
}

/// Makes a turn of two answers.
pub trait Umpire {
    fn decide(&mut self, series: &Series, answers: Pair<Answer>) -> Result<Turn, Stop>;
}

impl Umpire for Dice {
    fn decide(&mut self, series: &Series, answers: Pair<Answer>) -> Result<Turn, Stop> {
        Ok(series.judge(answers, self))
    }
}

pub fn play(
    mut series: Series,
    players: Pair<Box<dyn Player + '_>>,
    umpire: &mut dyn Umpire,
    notes: Notes,
) {
    let mut table = Table {
        players,
        notes,
        forfeited: Pair::default(),
    };
    let is_complete = table.play_rounds(&mut series, umpire).is_some();
    let winner = if is_complete {
        Seat::ahead(series.rounds.wins)
    } else {
        Seat::ahead(table.forfeited.map(|out| !out))
    };
    let game_end = |seat| Call::GameEnd {
        win: call::win(winner, seat),
    };
    if is_complete {
        table.call_both(|seat| Some(game_end(seat)));
    } else if let Some(survivor) = winner {
        // The game is already won, so nothing that this call does can lose it.
        let _ = table.players[survivor].call(game_end(survivor), table.notes);
    }
}

struct Table<'a, 'b> {
    players: Pair<Box<dyn Player + 'a>>,
    notes: Notes<'b>,
    forfeited: Pair<bool>,
}

impl Table<'_, '_> {
    /// `None` if the game was cut short.
    fn play_rounds(&mut self, series: &mut Series, umpire: &mut dyn Umpire) -> Option<()> {
        self.call_both(|_| Some(Call::Load))?;
        self.call_both(|_| Some(Call::GameStart))?;
        let mut is_new_round = true;
        while !series.is_over() {
            // In digits this call is a question, and so a turn.
            if is_new_round && let Round::Zone(_) = series.round {
                self.call_both(|_| Some(Call::RoundStart))?;
            }
            let answers = self.call_both(|seat| Some(Call::question(series, seat)))?;
            let turn = self.unless_stopped(umpire.decide(series, answers))?;
            let step = series.apply(turn)?;
            (self.notes)(Note::Turn(turn));
            self.call_both(|seat| Call::result(&step, seat))?;
            self.call_both(|seat| Call::round_end(&step, series, seat))?;
            is_new_round = step.end.is_some();
        }
        Some(())
    }

    /// The second player is called even if the first has just forfeited, so the seats are equal.
    fn call_both(&mut self, call_for: impl Fn(Seat) -> Option<Call>) -> Option<Pair<Answer>> {
        let answers = Seat::BOTH.map(|seat| {
            let answer = call_for(seat).map_or(Ok(Answer::Nothing), |call| {
                self.players[seat].call(call, self.notes)
            });
            self.unless_stopped(answer)
        });
        Some(Pair::new(answers[0]?, answers[1]?))
    }

    fn unless_stopped<T>(&mut self, result: Result<T, Stop>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(Stop::Abandoned) => {}
            Err(Stop::Fault(fault)) => {
                self.forfeited[fault.player] = true;
                (self.notes)(Note::Fault(fault));
            }
        }
        None
    }
}
