//! Reads one row of the data file, from left to right.

use std::iter::Peekable;
use std::str::{FromStr, Split};

use crate::game::roster::{BattingStats, PitchingStats};

/// The cells of a row that have not been read yet.
pub struct Cells<'a>(Peekable<Split<'a, char>>);

impl<'a> Cells<'a> {
    pub fn of(row: &'a str) -> Cells<'a> {
        Cells(row.split('\t').peekable())
    }

    pub fn has_more(&mut self) -> bool {
        self.0.peek().is_some()
    }

    pub fn text(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    /// Returns the next cell's number, or `None` if the cell is empty.
    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }

    pub fn batting(&mut self) -> BattingStats {
        BattingStats {
            games: self.number(),
            plate_appearances: None,
            at_bats: self.number(),
            runs: self.number(),
            hits: self.number(),
            doubles: self.number(),
            triples: self.number(),
            home_runs: self.number(),
            runs_batted_in: self.number(),
            walks: self.number(),
            hit_by_pitch: self.number(),
            strikeouts: self.number(),
            steals: self.number(),
            caught_stealing: self.number(),
            sacrifice_flies: self.number(),
            sacrifice_bunts: self.number(),
        }
    }

    pub fn pitching(&mut self) -> PitchingStats {
        PitchingStats {
            games: self.number(),
            starts: self.number(),
            wins: self.number(),
            losses: self.number(),
            saves: self.number(),
            outs: self.number(),
            batters_faced: self.number(),
            hits: self.number(),
            earned_runs: self.number(),
            home_runs: self.number(),
            walks: self.number(),
            hit_by_pitch: self.number(),
            strikeouts: self.number(),
            stated_era: None,
        }
    }
}
