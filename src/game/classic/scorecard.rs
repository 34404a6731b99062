//! The figures on the board, added up from the plays so far.

use super::{Outcome, PitchResult, Play};
use crate::game::{Half, Innings, Pair, Side, Team};

/// One square of the line score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The half has not begun.
    Empty,
    /// The runs so far in the half.
    Runs(u32),
    /// The `X`: home led, and did not need its last turn.
    NotNeeded,
}

impl Cell {
    /// Returns the runs in the half, or `None` if it has not been played.
    pub fn runs(self) -> Option<u32> {
        match self {
            Cell::Runs(runs) => Some(runs),
            Cell::Empty | Cell::NotNeeded => None,
        }
    }
}

/// What a batter, or a whole batting order, has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatterLine {
    /// The finished turns at the plate.
    pub appearances: u32,
    /// The hits, walks included.
    pub hits: u32,
    /// The hits that were walks.
    pub walks: u32,
    /// The times struck out.
    pub strikeouts: u32,
    /// The runs batted in.
    pub runs_batted_in: u32,
}

impl BatterLine {
    fn add(&mut self, result: PitchResult) {
        if result.outcome.ends_at_bat() {
            self.appearances += 1;
        }
        if result.outcome.reaches_base() {
            self.hits += 1;
        }
        match result.outcome {
            Outcome::Walk => self.walks += 1,
            Outcome::Strikeout => self.strikeouts += 1,
            _ => {}
        }
        self.runs_batted_in += result.runs;
    }
}

/// What a team has done. What its pitcher has allowed is the other team's batting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamLine {
    /// The team's row of the line score, with one cell for each inning.
    pub cells: Vec<Cell>,
    /// Each batter's figures, in batting order.
    pub batters: [BatterLine; Team::BATTERS],
    /// The sum of the batters' figures.
    pub batting: BatterLine,
    /// The pitches that this team threw.
    pub pitches: u32,
}

impl TeamLine {
    /// Returns the runs that the team has scored. Under these rules every run is batted in.
    pub fn runs(&self) -> u32 {
        self.batting.runs_batted_in
    }
}

/// Both teams' figures at one moment of a game, as [`Game::scorecard`](super::Game::scorecard)
/// gives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard(Pair<TeamLine>);

impl Scorecard {
    /// Adds up `plays`, which may be any stretch of a game.
    pub(crate) fn new(innings: Innings, plays: &[Play]) -> Scorecard {
        let mut card = Scorecard::blank(innings);
        for play in plays {
            let side = play.half.batting;
            card.add(play.half, play.fact);
            card.line_mut(side).batters[play.batter.index()].add(play.fact);
            if play.next.is_over() && side == Side::Away {
                card.set_cell(play.half.next(), Cell::NotNeeded);
            }
        }
        card
    }

    /// Returns the scorecard before the first pitch.
    pub(crate) fn blank(innings: Innings) -> Scorecard {
        Scorecard(Pair::by_side(|_| TeamLine {
            cells: vec![Cell::Empty; innings.get().into()],
            ..TeamLine::default()
        }))
    }

    /// Adds a pitch to both teams' figures, but to no single batter's.
    pub(crate) fn add(&mut self, half: Half, result: PitchResult) {
        self.line_mut(half.batting).batting.add(result);
        self.line_mut(!half.batting).pitches += 1;
        self.set_cell(half, Cell::Runs(result.after.runs()));
    }

    /// Returns one team's figures.
    pub fn line(&self, side: Side) -> &TeamLine {
        &self.0[side]
    }

    /// Returns the score, by [`Side`].
    pub fn runs(&self) -> Pair<u32> {
        Pair::by_side(|side| self.line(side).runs())
    }

    fn line_mut(&mut self, side: Side) -> &mut TeamLine {
        &mut self.0[side]
    }

    fn set_cell(&mut self, half: Half, cell: Cell) {
        let column = usize::from(half.inning) - 1;
        self.line_mut(half.batting).cells[column] = cell;
    }
}
