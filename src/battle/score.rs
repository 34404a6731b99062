//! The figures of one battle, and their sum over many.

use super::event::BattleEvent;
use super::fault::PlayerFault;
use super::hook::Hook;
use crate::game::battle::{BattleState, TurnResult, Wins};
use crate::game::{Pair, Seat};

/// The figures of one game. Every pair is indexed by [`Seat`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameScore {
    pub rounds: Wins,
    pub turns: u64,
    pub runs: Pair<u64>,
    pub faults: Vec<PlayerFault>,
    round_of_last_turn: u32,
}

impl GameScore {
    /// Counts one event of a game that stands at `state`. Returns what the event did if it was a
    /// legal turn.
    pub fn record(&mut self, state: &mut BattleState, event: &BattleEvent) -> Option<TurnResult> {
        match event {
            BattleEvent::Turn(turn) => {
                let result = state.apply(*turn).ok()?;
                self.rounds = state.rounds;
                self.round_of_last_turn = result.round_number();
                if let Some(play) = result.play() {
                    self.runs[play.batter] += u64::from(play.fact.runs);
                }
                // Neither the choosing of secrets nor an invalid number counts as a turn.
                if result.play().is_some() || result.clues().is_some() {
                    self.turns += 1;
                }
                Some(result)
            }
            BattleEvent::Fault(fault) => {
                self.faults.push(PlayerFault {
                    round: self.round_of(fault, state),
                    ..PlayerFault::clone(fault)
                });
                None
            }
            _ => None,
        }
    }

    /// Returns the round of a fault that has just happened, in a game that stands at `state`.
    fn round_of(&self, fault: &PlayerFault, state: &BattleState) -> Option<u32> {
        match fault.hook {
            Some(Hook::Load | Hook::OnGameStart | Hook::OnGameEnd) => None,
            // The state has gone on to the next round by the time that these hear of a last turn.
            Some(Hook::OnTurnEnd | Hook::OnRoundEnd) => Some(self.round_of_last_turn),
            Some(Hook::OnRoundStart | Hook::OnTurnStart) | None => Some(state.round_number()),
        }
    }

    /// Returns whether both players forfeited, so that the game says nothing of either.
    pub fn is_double_forfeit(&self) -> bool {
        self.has_forfeited(Seat::First) && self.has_forfeited(Seat::Second)
    }

    /// Returns whether the player in `seat` forfeited.
    pub fn has_forfeited(&self, seat: Seat) -> bool {
        self.faults
            .iter()
            .any(|fault| fault.player == seat && fault.forfeits())
    }

    /// Returns whether either player forfeited.
    pub fn has_forfeit(&self) -> bool {
        self.faults.iter().any(PlayerFault::forfeits)
    }

    /// Returns the winner. A forfeit loses the game whatever the rounds say, and two draw it.
    pub fn winner(&self) -> Option<Seat> {
        if self.has_forfeit() {
            Seat::ahead(Pair::by_seat(|seat| !self.has_forfeited(seat)))
        } else {
            Seat::ahead(self.rounds.wins)
        }
    }

    /// Returns the score with each player in the other's seat.
    pub fn swapped(mut self) -> GameScore {
        self.rounds.wins = self.rounds.wins.swapped();
        self.runs = self.runs.swapped();
        for fault in &mut self.faults {
            fault.player = !fault.player;
        }
        self
    }
}

/// The sum of some games. Every pair is indexed by [`Seat`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattleTotals {
    pub games: Wins,
    pub rounds: Wins,
    pub turns: u64,
    pub runs: Pair<u64>,
    /// The first [`BattleTotals::MOST_FAULTS`] faults.
    pub faults: Vec<GameFault>,
    /// The number of games that each player forfeited.
    pub forfeits: Pair<u64>,
}

/// A fault in one of many games.
#[derive(Clone, Debug, PartialEq)]
pub struct GameFault {
    /// The number of the game, from 0.
    pub game: u64,
    pub fault: PlayerFault,
}

impl BattleTotals {
    /// The number of faults that are kept. Later ones are only counted.
    pub const MOST_FAULTS: usize = 1000;

    /// Adds one finished game.
    pub fn add(&mut self, game: GameScore) {
        let number = self.games.total();
        self.games.count(game.winner());
        self.rounds.add(game.rounds);
        self.turns += game.turns;
        for seat in Seat::BOTH {
            self.runs[seat] += game.runs[seat];
            if game.has_forfeited(seat) {
                self.forfeits[seat] += 1;
            }
        }
        let room = BattleTotals::MOST_FAULTS - self.faults.len();
        for fault in game.faults.into_iter().take(room) {
            self.faults.push(GameFault {
                game: number,
                fault,
            });
        }
    }
}
