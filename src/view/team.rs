//! A team's lineup, with what each player has done in the game so far.

use std::fmt;

use crate::game::real::Member;
use crate::game::roster::{BattingStats, Hitter};
use crate::game::{Average, Name, Slot, Team};
use crate::words::Words;

/// One team as the board shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamView {
    pub name: Name,
    pub batters: Vec<BatterView>,
    /// The sum of the batters' lines.
    pub batting: BattingLine,
    pub pitcher: Name,
    pub pitching: PitchingLine,
    /// The part of that line which is from the half on the board.
    pub pitching_this_half: PitchingLine,
}

impl TeamView {
    /// Returns the batter whom the lamps belong to, if the team is at bat.
    pub fn at_bat(&self) -> Option<&BatterView> {
        self.batters
            .iter()
            .find(|batter| batter.status == BatterStatus::AtBat)
    }

    /// Returns a team before any game.
    pub fn of_roster(team: &Team) -> TeamView {
        let batters = Slot::ALL.map(|slot| BatterView {
            number: slot.number(),
            name: team.batter(slot).name.clone(),
            average: team.batter(slot).average.into(),
            line: BattingLine::default(),
            status: BatterStatus::Waiting,
        });
        TeamView {
            name: team.name.clone(),
            batters: batters.into(),
            batting: BattingLine::default(),
            pitcher: team.pitcher.clone(),
            pitching: PitchingLine::default(),
            pitching_this_half: PitchingLine::default(),
        }
    }
}

/// One row of a lineup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BatterView {
    /// The place in the batting order, from 1.
    pub number: u8,
    pub name: Name,
    pub average: BattingAverage,
    pub line: BattingLine,
    pub status: BatterStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BatterStatus {
    /// The lamps belong to this batter.
    AtBat,
    /// This batter gets the team's next pitch.
    NextUp,
    Waiting,
}

impl BatterStatus {
    /// Returns the mark that a lineup puts before the batter.
    pub fn marker(self) -> char {
        match self {
            BatterStatus::AtBat => '▸',
            BatterStatus::NextUp => '▹',
            BatterStatus::Waiting => ' ',
        }
    }
}

/// A batting average in thousandths. Unlike the classic rules' [`Average`], it may be any size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattingAverage(pub u32);

impl BattingAverage {
    /// Returns the average of these counts, rounded halves up, or `None` if there are no at-bats.
    pub fn of(hits: u32, at_bats: u32) -> Option<BattingAverage> {
        let at_bats = u64::from(at_bats);
        let thousandths = (1000 * u64::from(hits) + at_bats / 2).checked_div(at_bats)?;
        thousandths.try_into().ok().map(BattingAverage)
    }

    /// Returns the average of `stats`, if it is one that the classic rules do not allow.
    pub fn beyond_classic_range(stats: &BattingStats) -> Option<BattingAverage> {
        let average = BattingAverage::of(stats.hits?, stats.at_bats?)?;
        Average::new(average.0).is_err().then_some(average)
    }

    /// Returns the average of his season. It comes from his counts where they are known, because
    /// his own [`Average`] is held within the range of the classic rules.
    pub fn of_hitter(hitter: &Hitter) -> Option<BattingAverage> {
        BattingAverage::counted_or_stated(&hitter.stats, Some(hitter.average))
    }

    /// Returns the same for a player in a game, who may have neither.
    pub fn of_member(member: &Member) -> Option<BattingAverage> {
        BattingAverage::counted_or_stated(&member.batting, member.average)
    }

    fn counted_or_stated(stats: &BattingStats, stated: Option<Average>) -> Option<BattingAverage> {
        match (stats.hits, stats.at_bats) {
            (Some(hits), Some(at_bats)) => BattingAverage::of(hits, at_bats),
            _ => stated.map(BattingAverage::from),
        }
    }
}

impl From<Average> for BattingAverage {
    fn from(average: Average) -> BattingAverage {
        BattingAverage(average.thousandths())
    }
}

impl fmt::Display for BattingAverage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            thousandths @ 0..1000 => write!(formatter, ".{thousandths:03}"),
            thousandths => write!(
                formatter,
                "{}.{:03}",
                thousandths / 1000,
                thousandths % 1000
            ),
        }
    }
}

/// What a batter, or a whole team, has done at the plate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattingLine {
    pub appearances: u32,
    pub hits: u32,
    pub runs_batted_in: u32,
    pub strikeouts: u32,
}

impl BattingLine {
    /// Returns a batter's line, such as `2-for-3, 1 RBI`.
    pub fn in_words(self, words: Words) -> String {
        if self.appearances == 0 {
            return words.first_time_up().to_owned();
        }
        words.classic_batter_day(self.hits, self.appearances, self.runs_batted_in)
    }

    /// Returns the figures in the order of `Words::batting_headings`.
    pub fn figures(self) -> [u32; 4] {
        [
            self.appearances,
            self.hits,
            self.runs_batted_in,
            self.strikeouts,
        ]
    }
}

/// What a pitcher has thrown and allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PitchingLine {
    pub pitches: u32,
    pub hits: u32,
    pub runs: u32,
    pub strikeouts: u32,
}

impl PitchingLine {
    /// Returns the line as a box score prints it, such as `90 P, 7 H, 2 R, 5 K`.
    pub fn in_words(self, words: Words) -> String {
        words.pitching(self.pitches, self.hits, self.runs, self.strikeouts)
    }
}
