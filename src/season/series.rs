//! Two teams that play until one has won enough games.

use serde::{Deserialize, Serialize};

use super::TeamId;
use crate::game::{Pair, Side};

/// The most games that a series can have. It is odd, so that someone wins. In JSON it is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum BestOf {
    One = 1,
    Three = 3,
    Five = 5,
    Seven = 7,
    Nine = 9,
}

impl BestOf {
    pub const ALL: [BestOf; 5] = [
        BestOf::One,
        BestOf::Three,
        BestOf::Five,
        BestOf::Seven,
        BestOf::Nine,
    ];

    pub fn games(self) -> usize {
        self as usize
    }

    pub fn wins_needed(self) -> usize {
        self.games() / 2 + 1
    }

    /// Returns whether the hosts of the first game are those of the game at `index` too.
    fn has_the_first_hosts(self, index: usize) -> bool {
        let games_away: &[usize] = match self {
            BestOf::One => &[],
            BestOf::Three => &[1],
            BestOf::Five => &[2, 3],
            BestOf::Seven | BestOf::Nine => &[2, 3, 4, 7],
        };
        !games_away.contains(&index)
    }
}

impl From<BestOf> for u8 {
    fn from(best_of: BestOf) -> u8 {
        best_of as u8
    }
}

impl TryFrom<u8> for BestOf {
    type Error = &'static str;

    fn try_from(games: u8) -> Result<BestOf, Self::Error> {
        let mut all = BestOf::ALL.into_iter();
        all.find(|&best_of| best_of as u8 == games)
            .ok_or("not 1, 3, 5, 7 or 9")
    }
}

/// A series so far. Each pair in it is by the [`Side`]s of its first game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub teams: Pair<TeamId>,
    pub best_of: BestOf,
    pub wins: Pair<usize>,
}

impl Series {
    pub fn new(teams: Pair<TeamId>, best_of: BestOf) -> Series {
        Series {
            teams,
            best_of,
            wins: Pair::default(),
        }
    }

    pub fn games_played(&self) -> usize {
        self.wins.iter().sum()
    }

    /// Returns the away team and the home team of the game at `index`.
    pub fn teams_in_game(&self, index: usize) -> Pair<TeamId> {
        if self.best_of.has_the_first_hosts(index) {
            self.teams
        } else {
            self.teams.swapped()
        }
    }

    /// Counts the next game. One that is still tied when no more innings may be played goes to its
    /// hosts.
    pub fn add(&mut self, runs: Pair<u32>) {
        let teams = self.teams_in_game(self.games_played());
        let winner = teams[Side::ahead(runs).unwrap_or(Side::Home)].side_in(self.teams);
        self.wins[winner] += 1;
    }

    pub fn winner(&self) -> Option<Side> {
        let has_won = |&side: &Side| self.wins[side] >= self.best_of.wins_needed();
        Side::BOTH.into_iter().find(has_won)
    }
}
