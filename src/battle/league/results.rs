//! What a league remembers of the games that it has played.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::battle::{BattleTotals, GameScore, PlayerFault};
use crate::game::Seat;

/// The results of a league's games so far, in the order of its schedule.
///
/// Throughout, [`Seat::First`] stands for the earlier entrant of the pairing, wherever it sat.
#[derive(Clone, Default)]
pub struct LeagueResults {
    /// The winner of each game. `None` is a draw.
    pub winners: Vec<Option<Seat>>,
    /// The first [`BattleTotals::MOST_FAULTS`] forfeits.
    pub forfeits: Vec<Forfeit>,
}

/// A fault that cost an entrant a game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Forfeit {
    /// The game's index in the schedule.
    pub game: usize,
    pub fault: PlayerFault,
    /// Whatever somebody has added to this forfeit in a state file.
    #[serde(flatten)]
    unknown_fields: Map<String, Value>,
}

impl LeagueResults {
    /// Returns the number of games that have been played.
    pub fn played(&self) -> usize {
        self.winners.len()
    }

    /// Adds the next game of the schedule. In `score`, the earlier entrant must be player 1.
    pub fn add(&mut self, score: GameScore) {
        let game = self.played();
        self.winners.push(score.winner());
        for fault in score.faults {
            if fault.forfeits() && self.forfeits.len() < BattleTotals::MOST_FAULTS {
                self.forfeits.push(Forfeit {
                    game,
                    fault,
                    unknown_fields: Map::new(),
                });
            }
        }
    }

    /// Makes these results equal to `later`, which are the same league's at a later time. Only
    /// what is new is copied, so this is cheap enough to do after every game.
    pub fn catch_up_with(&mut self, later: &LeagueResults) {
        let new_winners = &later.winners[self.winners.len()..];
        let new_forfeits = &later.forfeits[self.forfeits.len()..];
        self.winners.extend_from_slice(new_winners);
        self.forfeits.extend_from_slice(new_forfeits);
    }
}
