//! What a league remembers of the games that it has played.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::schedule::Schedule;
use crate::battle::{BattleTotals, GameScore, PlayerFault};
use crate::game::Seat;

/// The results of a league's games so far, by their indices in its schedule.
///
/// Throughout, [`Seat::First`] stands for the earlier entrant of the pairing, wherever it sat.
#[derive(Clone, Default)]
pub struct LeagueResults {
    /// It ends at the last game that has been played. A late entrant leaves gaps before that.
    pub games: Vec<GameResult>,
    /// The first [`BattleTotals::MOST_FAULTS`] forfeits, in the order of their games.
    pub forfeits: Vec<Forfeit>,
}

/// How one game of a league stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Unplayed,
    /// It has been played, and has this winner. `None` is a draw.
    Played(Option<Seat>),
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
    /// Returns the index and the winner of each game that has been played.
    pub fn winners(&self) -> impl Iterator<Item = (usize, Option<Seat>)> + Clone {
        let games = self.games.iter().enumerate();
        games.filter_map(|(index, result)| match result {
            GameResult::Played(winner) => Some((index, *winner)),
            GameResult::Unplayed => None,
        })
    }

    /// Returns whether the game at `index` has been played.
    pub fn has(&self, index: usize) -> bool {
        matches!(self.games.get(index), Some(GameResult::Played(_)))
    }

    /// Adds the game at `index`, unless it is there. In `score`, the earlier entrant is player 1.
    pub fn add(&mut self, index: usize, score: &GameScore) {
        if self.has(index) {
            return;
        }
        self.set_winner(index, score.winner());
        for fault in &score.faults {
            if fault.forfeits() && self.forfeits.len() < BattleTotals::MOST_FAULTS {
                let place = self.forfeits.partition_point(|other| other.game <= index);
                let forfeit = Forfeit {
                    game: index,
                    fault: fault.clone(),
                    unknown_fields: Map::new(),
                };
                self.forfeits.insert(place, forfeit);
            }
        }
    }

    fn set_winner(&mut self, index: usize, winner: Option<Seat>) {
        if self.games.len() <= index {
            self.games.resize(index + 1, GameResult::Unplayed);
        }
        self.games[index] = GameResult::Played(winner);
    }

    /// Returns the same results in a `larger` schedule, which has more entrants or more games.
    pub fn moved(&self, schedule: &Schedule, larger: &Schedule) -> LeagueResults {
        let new_index = |index| larger.index_of(schedule.game(index));
        let mut moved = LeagueResults {
            games: Vec::new(),
            forfeits: self.forfeits.clone(),
        };
        for (index, winner) in self.winners() {
            moved.set_winner(new_index(index), winner);
        }
        for forfeit in &mut moved.forfeits {
            forfeit.game = new_index(forfeit.game);
        }
        moved
    }
}
