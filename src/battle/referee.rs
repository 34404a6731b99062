//! Plays one game: calls both players in the order of the rules, and stops at a forfeit.

use super::call::{self, Call};
use super::event::{BattleEvent, EventSink, PlayerFault};
use crate::game::battle::{Answer, BattleState, Round, Turn};
use crate::game::{Dice, Pair, Seat};

/// Why a game cannot go on.
pub enum Stop {
    Fault(Box<PlayerFault>),
    /// Nobody is waiting for an answer any more.
    Abandoned,
}

impl From<Box<PlayerFault>> for Stop {
    fn from(fault: Box<PlayerFault>) -> Stop {
        Stop::Fault(fault)
    }
}

pub trait Player {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop>;
}

/// Makes a turn of two answers.
pub trait TurnDecider {
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop>;
}

impl TurnDecider for Dice {
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop> {
        Ok(state.judge(answers, self))
    }
}

pub fn play(
    mut state: BattleState,
    players: Pair<Box<dyn Player + '_>>,
    decider: &mut dyn TurnDecider,
    events: EventSink,
) {
    let mut referee = Referee {
        players,
        events,
        forfeited: Pair::default(),
    };
    let is_complete = referee.play_rounds(&mut state, decider).is_some();
    let winner = if is_complete {
        Seat::ahead(state.rounds.wins)
    } else {
        Seat::ahead(referee.forfeited.map(|out| !out))
    };
    let game_end = |seat| Call::GameEnd {
        win: call::win(winner, seat),
    };
    if is_complete {
        referee.call_both(|seat| Some(game_end(seat)));
    } else if let Some(survivor) = winner {
        // The game is already won, so nothing that this call does can lose it.
        let _ = referee.players[survivor].call(game_end(survivor), referee.events);
    }
}

struct Referee<'a, 'b> {
    players: Pair<Box<dyn Player + 'a>>,
    events: EventSink<'b>,
    forfeited: Pair<bool>,
}

impl Referee<'_, '_> {
    /// `None` if the game was cut short.
    fn play_rounds(
        &mut self,
        state: &mut BattleState,
        decider: &mut dyn TurnDecider,
    ) -> Option<()> {
        self.call_both(|_| Some(Call::Load))?;
        self.call_both(|_| Some(Call::GameStart))?;
        let mut is_new_round = true;
        while !state.is_over() {
            // In digits this call is a question, and so a turn.
            if is_new_round && let Round::Zone(_) = state.round {
                self.call_both(|_| Some(Call::RoundStart))?;
            }
            let answers = self.call_both(|seat| Some(Call::question(state, seat)))?;
            let turn = self.unless_stopped(decider.decide(state, answers))?;
            let step = state.apply(turn).ok()?;
            (self.events)(BattleEvent::Turn(turn));
            self.call_both(|seat| Call::result(&step, seat))?;
            self.call_both(|seat| Call::round_end(&step, state, seat))?;
            is_new_round = step.end().is_some();
        }
        Some(())
    }

    /// The second player is called even if the first has just forfeited, so the seats are equal.
    fn call_both(&mut self, call_for: impl Fn(Seat) -> Option<Call>) -> Option<Pair<Answer>> {
        let answers = Seat::BOTH.map(|seat| {
            let answer = call_for(seat).map_or(Ok(Answer::Nothing), |call| {
                self.players[seat].call(call, self.events)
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
                (self.events)(BattleEvent::Fault(fault));
            }
        }
        None
    }
}
