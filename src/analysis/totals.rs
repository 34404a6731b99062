//! What is kept of many simulated games.

use std::cmp::Reverse;

use crate::game::{Pair, Seed, Side};

/// A game that stood out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feat {
    /// The runs scored, or the deficit overcome.
    pub runs: u32,
    /// The side that did it.
    pub side: Side,
    /// The seed that plays the game again.
    pub seed: Seed,
}

/// The sum of some games. It is the same however they were divided up, and in whatever order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The games won, by [`Side`].
    pub wins: Pair<u64>,
    /// The games that ended level.
    pub ties: u64,
    /// For each [`Side`], how many games it ended with each total of runs, from 0.
    pub runs: Pair<Vec<u64>>,
    /// The largest deficit that a winner faced.
    pub comeback: Option<Feat>,
    /// The most runs that one team scored.
    pub highest: Option<Feat>,
}

impl Totals {
    /// Returns the sum of these games and the other ones.
    pub fn merge(mut self, other: Totals) -> Totals {
        for side in Side::BOTH {
            self.wins[side] += other.wins[side];
            for (runs, &games) in other.runs[side].iter().enumerate() {
                self.count_runs(side, runs, games);
            }
        }
        self.ties += other.ties;
        if let Some(feat) = other.comeback {
            keep_greater(&mut self.comeback, feat);
        }
        if let Some(feat) = other.highest {
            keep_greater(&mut self.highest, feat);
        }
        self
    }

    /// Counts one game, given its final score and the most that each side was behind by.
    #[inline]
    pub(super) fn count_game(&mut self, seed: Seed, score: Pair<u32>, deficits: Pair<u32>) {
        let winner = Side::ahead(score);
        match winner {
            Some(side) => self.wins[side] += 1,
            None => self.ties += 1,
        }
        for side in Side::BOTH {
            self.count_runs(side, score[side] as usize, 1);
        }

        // In a tie, the highest score is put down to away.
        let side = winner.unwrap_or(Side::Away);
        let runs = score[side];
        keep_greater(&mut self.highest, Feat { runs, side, seed });

        if let Some(side) = winner
            && deficits[side] > 0
        {
            let runs = deficits[side];
            keep_greater(&mut self.comeback, Feat { runs, side, seed });
        }
    }

    /// Counts `games` more games in which `side` scored `runs`.
    fn count_runs(&mut self, side: Side, runs: usize, games: u64) {
        let counts = &mut self.runs[side];
        if counts.len() <= runs {
            counts.resize(runs + 1, 0);
        }
        counts[runs] += games;
    }
}

/// Puts `feat` in `record` unless that holds a greater one. Of two equal feats the one with the
/// lower seed is kept, so that the order of the games does not matter.
fn keep_greater(record: &mut Option<Feat>, feat: Feat) {
    let rank = |feat: Feat| (feat.runs, Reverse(feat.seed));
    if record.is_none_or(|held| rank(feat) >= rank(held)) {
        *record = Some(feat);
    }
}
