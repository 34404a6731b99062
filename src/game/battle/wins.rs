//! A count of wins and draws.

use serde::{Deserialize, Serialize};

use crate::game::{Pair, Seat};

/// Wins for each seat, and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    pub wins: Pair<u64>,
    pub draws: u64,
}

impl Wins {
    pub fn count(&mut self, winner: Option<Seat>) {
        *winner.map_or(&mut self.draws, |seat| &mut self.wins[seat]) += 1;
    }

    pub fn add(&mut self, other: Wins) {
        Seat::BOTH
            .into_iter()
            .for_each(|seat| self.wins[seat] += other.wins[seat]);
        self.draws += other.draws;
    }

    pub fn total(self) -> u64 {
        self.wins.iter().sum::<u64>() + self.draws
    }

    /// The first seat's, with a draw as half.
    pub fn points(self) -> f64 {
        self.wins[Seat::First] as f64 + self.draws as f64 / 2.0
    }

    /// Of all the points. `None` before any game.
    pub fn share(self) -> Option<f64> {
        (self.total() > 0).then(|| self.points() / self.total() as f64)
    }
}
