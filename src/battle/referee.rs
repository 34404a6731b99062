//! The loop of one game: it calls both players in the order of the rules, and stops at a forfeit.

use super::call::Call;
use super::event::{BattleEvent, EventSink};
use super::player::{Player, Stop};
use crate::game::battle::{Answer, BattleState, Round, Turn};
use crate::game::{Dice, Pair, Seat};

/// Whatever makes a turn of two answers: the dice, or online the connection to the other side.
pub trait TurnDecider {
    /// Returns the turn that `answers` make in a game that stands at `state`.
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop>;
}

impl TurnDecider for Dice {
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop> {
        Ok(state.judge(answers, self))
    }
}

/// Plays one game from `state` to its end, and gives `events` all that happens.
pub fn play(
    state: BattleState,
    players: Pair<Box<dyn Player + '_>>,
    decider: &mut dyn TurnDecider,
    events: EventSink,
) {
    let mut referee = Referee {
        state,
        players,
        events,
        has_forfeited: Pair::default(),
    };
    match referee.play_rounds(decider) {
        Ok(()) => referee.announce_result(),
        Err(EarlyEnd::Forfeit) => referee.announce_win_by_forfeit(),
        Err(EarlyEnd::Abandoned | EarlyEnd::IllegalTurn) => {}
    }
}

/// Why a game ended before its last round did.
enum EarlyEnd {
    /// One player has forfeited, or both have. The faults have been sent as events.
    Forfeit,
    /// Nobody is waiting for the game any more.
    Abandoned,
    /// The decider made a turn that the rules refuse.
    IllegalTurn,
}

/// A game in progress.
struct Referee<'players, 'events> {
    state: BattleState,
    players: Pair<Box<dyn Player + 'players>>,
    events: EventSink<'events>,
    has_forfeited: Pair<bool>,
}

impl Referee<'_, '_> {
    fn play_rounds(&mut self, decider: &mut dyn TurnDecider) -> Result<(), EarlyEnd> {
        self.call_both(|_, _| Some(Call::Load))?;
        self.call_both(|_, _| Some(Call::GameStart))?;
        while !self.state.is_over() {
            self.play_round(decider)?;
        }
        Ok(())
    }

    fn play_round(&mut self, decider: &mut dyn TurnDecider) -> Result<(), EarlyEnd> {
        // In digits this call asks for the secret, so there it is the question of the first turn.
        if let Round::Zone(_) = self.state.round {
            self.call_both(|_, _| Some(Call::RoundStart))?;
        }
        loop {
            let answers = self.call_both(|state, seat| Some(Call::question(state, seat)))?;
            let turn = match decider.decide(&self.state, answers) {
                Ok(turn) => turn,
                Err(stop) => return Err(self.stop(stop)),
            };
            let Ok(result) = self.state.apply(turn) else {
                return Err(EarlyEnd::IllegalTurn);
            };
            (self.events)(BattleEvent::Turn(turn));
            self.call_both(|_, seat| Call::turn_end(&result, seat))?;
            if result.end().is_some() {
                self.call_both(|state, seat| Call::round_end(&result, state, seat))?;
                return Ok(());
            }
        }
    }

    /// Tells both players the result of a game that was played out.
    fn announce_result(&mut self) {
        let winner = Seat::ahead(self.state.rounds.wins);
        // A fault here is sent as an event like any other, and there is nothing left to stop.
        let _ = self.call_both(|_, seat| Some(Call::game_end(winner, seat)));
    }

    /// Tells the player who has not forfeited, if there is one, that it has won.
    fn announce_win_by_forfeit(&mut self) {
        let is_still_in = Pair::by_seat(|seat| !self.has_forfeited[seat]);
        if let Some(winner) = Seat::ahead(is_still_in) {
            // The game is already won, so nothing that this call does can lose it.
            let _ = self.players[winner].call(Call::game_end(Some(winner), winner), self.events);
        }
    }

    /// Gives each player the call that `call_for` has for it, if any, and returns their answers.
    ///
    /// The second player is called even if the first has just forfeited, so the seats are equal.
    fn call_both(
        &mut self,
        call_for: impl Fn(&BattleState, Seat) -> Option<Call>,
    ) -> Result<Pair<Answer>, EarlyEnd> {
        let mut answers = Pair::new(Answer::Nothing, Answer::Nothing);
        let mut early_end = None;
        for seat in Seat::BOTH {
            let Some(call) = call_for(&self.state, seat) else {
                continue;
            };
            match self.players[seat].call(call, self.events) {
                Ok(answer) => answers[seat] = answer,
                Err(stop) => early_end = Some(self.stop(stop)),
            }
        }
        match early_end {
            Some(early_end) => Err(early_end),
            None => Ok(answers),
        }
    }

    /// Reports the fault in `stop`, if it has one, and returns why the game is ending.
    fn stop(&mut self, stop: Stop) -> EarlyEnd {
        if let Stop::Fault(fault) = stop {
            self.has_forfeited[fault.player] = true;
            (self.events)(BattleEvent::Fault(fault));
        }
        // A forfeit stands even if the other player then abandons the game.
        if self.has_forfeited[Seat::First] || self.has_forfeited[Seat::Second] {
            EarlyEnd::Forfeit
        } else {
            EarlyEnd::Abandoned
        }
    }
}
