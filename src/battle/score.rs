//! The figures of one battle, and their sum over many.

use super::event::BattleEvent;
use super::fault::PlayerFault;
use crate::game::battle::{BattleState, TurnResult, Wins};
use crate::game::{Pair, Seat};

/// The figures of one game. Every pair is indexed by [`Seat`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameScore {
    pub rounds: Wins,
    pub turns: u64,
    pub runs: Pair<u64>,
    pub faults: Vec<PlayerFault>,
}

impl GameScore {
    /// Counts one event of a game that stands at `state`. Returns what the event did if it was a
    /// legal turn.
    pub fn record(&mut self, state: &mut BattleState, event: &BattleEvent) -> Option<TurnResult> {
        match event {
            BattleEvent::Turn(turn) => {
                let result = state.apply(*turn).ok()?;
                self.rounds = state.rounds;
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
                self.faults.push(PlayerFault::clone(fault));
                None
            }
            _ => None,
        }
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
    pub faults: Vec<PlayerFault>,
    /// The number of games that each player forfeited.
    pub forfeits: Pair<u64>,
}

impl BattleTotals {
    /// The number of faults that are kept. Later ones are only counted.
    pub const MOST_FAULTS: usize = 1000;

    /// Adds one finished game.
    pub fn add(&mut self, game: GameScore) {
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
        self.faults.extend(game.faults.into_iter().take(room));
    }
}
