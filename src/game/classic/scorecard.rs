//! The figures on the board, added up from the plays so far.

use super::{Outcome, PitchResult, Play};
use crate::game::{Half, Innings, Pair, Side, Team};

/// One square of the line score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The half has not begun.
    Empty,
    /// Runs so far in the half.
    Runs(u32),
    /// The `X`: home led, and did not need its last turn.
    NotNeeded,
}

impl Cell {
    /// `None` if the half was not played.
    pub fn runs(self) -> Option<u32> {
        match self {
            Cell::Runs(runs) => Some(runs),
            Cell::Empty | Cell::NotNeeded => None,
        }
    }
}

/// What a batter, or a whole order, has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BatterLine {
    /// Finished turns at the plate.
    pub appearances: u32,
    /// Hits, walks included.
    pub hits: u32,
    /// The hits that were walks.
    pub walks: u32,
    /// Times struck out.
    pub strikeouts: u32,
    /// Runs batted in.
    pub runs_batted_in: u32,
}

impl BatterLine {
    fn add(&mut self, fact: PitchResult) {
        self.appearances += u32::from(fact.outcome.ends_at_bat());
        self.hits += u32::from(fact.outcome.reaches_base());
        self.walks += u32::from(fact.outcome == Outcome::Walk);
        self.strikeouts += u32::from(fact.outcome == Outcome::Strikeout);
        self.runs_batted_in += fact.runs;
    }
}

/// What a team has done. Its pitcher's line is the other team's batting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamLine {
    /// One cell an inning.
    pub cells: Vec<Cell>,
    /// In batting order.
    pub batters: [BatterLine; Team::BATTERS],
    /// The sum of the batters.
    pub batting: BatterLine,
    /// Pitches that this team threw.
    pub pitches: u32,
}

impl TeamLine {
    /// Runs scored.
    pub fn runs(&self) -> u32 {
        self.batting.runs_batted_in
    }
}

/// Both teams' figures.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard(Pair<TeamLine>);

impl Scorecard {
    /// Adds up `plays`, which may be any stretch of a game.
    pub(crate) fn new(innings: Innings, plays: &[Play]) -> Scorecard {
        let mut card = Scorecard::blank(innings);
        for play in plays {
            card.add(play.half, play.fact);
            card.0[play.half.batting].batters[play.batter.index()].add(play.fact);
            if play.next.is_over() && play.half.batting == Side::Away {
                card.set(play.half.next(), Cell::NotNeeded);
            }
        }
        card
    }

    pub(crate) fn blank(innings: Innings) -> Scorecard {
        let line = TeamLine {
            cells: vec![Cell::Empty; innings.get().into()],
            ..TeamLine::default()
        };
        Scorecard(Pair::new(line.clone(), line))
    }

    /// Counts a pitch for the teams, without saying who batted.
    pub(crate) fn add(&mut self, half: Half, fact: PitchResult) {
        self.0[half.batting].batting.add(fact);
        self.0[!half.batting].pitches += 1;
        self.set(half, Cell::Runs(fact.after.runs()));
    }

    fn set(&mut self, half: Half, cell: Cell) {
        self.0[half.batting].cells[usize::from(half.inning) - 1] = cell;
    }

    /// One team's figures.
    pub fn line(&self, side: Side) -> &TeamLine {
        &self.0[side]
    }

    /// The score.
    pub fn runs(&self) -> Pair<u32> {
        self.0.each_ref().map(TeamLine::runs)
    }
}
