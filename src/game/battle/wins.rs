//! A count of wins and draws.

use serde::{Deserialize, Serialize};

use crate::game::{Pair, Seat};

/// How a number of rounds, or of games, ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    /// How many each player won, by [`Seat`].
    pub wins: Pair<u64>,
    /// How many nobody won.
    pub draws: u64,
}

impl Wins {
    /// Counts one more result. `None` is a draw.
    pub fn count(&mut self, winner: Option<Seat>) {
        match winner {
            Some(seat) => self.wins[seat] += 1,
            None => self.draws += 1,
        }
    }

    /// Adds the results of `other` to these.
    pub fn add(&mut self, other: Wins) {
        for seat in Seat::BOTH {
            self.wins[seat] += other.wins[seat];
        }
        self.draws += other.draws;
    }

    /// Returns how many results have been counted.
    pub fn total(self) -> u64 {
        self.wins[Seat::First] + self.wins[Seat::Second] + self.draws
    }

    /// Returns player 1's points: one for a win, and a half for a draw.
    pub fn points(self) -> f64 {
        self.wins[Seat::First] as f64 + self.draws as f64 / 2.0
    }

    /// Returns player 1's share of all the points, or `None` before any result.
    pub fn share(self) -> Option<f64> {
        if self.total() == 0 {
            return None;
        }
        Some(self.points() / self.total() as f64)
    }
}
