//! The running log of a game, written afresh from the plays that have been seen.

use std::ops::Range;

use super::{BattingAverage, BattingLine, GameResult, Remark, Tone, UmpireCall};
use crate::game::{Half, Name, Pair, Side};
use crate::words::Words;

/// One pitch, as the log knows it.
#[derive(Clone, Copy, Debug)]
pub struct PlayView<'a> {
    pub half: Half,
    pub batter: BatterTag<'a>,
    pub call: UmpireCall,
    /// What the pitch adds to the batter's line.
    pub credit: BattingLine,
    pub ends_at_bat: bool,
    pub ends_half: bool,
    /// Who gets the next pitch. `None` after the last one.
    pub next_up: Option<NextUp<'a>>,
}

/// A batter, as the announcer names one.
#[derive(Clone, Copy, Debug)]
pub struct BatterTag<'a> {
    pub number: u8,
    pub name: &'a Name,
    pub average: BattingAverage,
}

/// The batter who comes to the plate next, and in which half.
#[derive(Clone, Copy, Debug)]
pub struct NextUp<'a> {
    pub half: Half,
    pub batter: BatterTag<'a>,
}

/// All that the log is written from.
pub struct GameLog<'a> {
    pub words: Words,
    pub names: Pair<&'a Name>,
    pub first_up: NextUp<'a>,
    pub plays: Vec<PlayView<'a>>,
    /// The stretches of `plays` that the user skipped, in order. Each is summed up.
    pub skipped: &'a [Range<usize>],
    pub result: Option<GameResult>,
}

/// A part of the log that is written as one piece.
enum Section<'a> {
    AtBat(&'a [PlayView<'a>]),
    Skipped(&'a [PlayView<'a>]),
    Final(&'a GameResult),
}

impl GameLog<'_> {
    /// Returns what is said before the first pitch.
    pub fn opening(&self) -> Vec<Remark> {
        vec![
            self.announce_half(self.first_up.half),
            self.announce_batter(self.first_up.batter),
        ]
    }

    /// Returns what is said from the play at index `first` on, oldest first. Each remark is written
    /// only when it is asked for, so a pane that reads from the end pays for no more than it shows.
    pub fn remarks_from(&self, first: usize) -> impl DoubleEndedIterator<Item = Remark> {
        self.sections_from(first)
            .into_iter()
            .flat_map(|section| match section {
                Section::AtBat(plays) => self.describe_at_bat(plays),
                Section::Skipped(plays) => self.sum_up(plays),
                Section::Final(result) => vec![self.announce_result(result)],
            })
    }

    fn sections_from(&self, first: usize) -> Vec<Section<'_>> {
        let mut sections = Vec::new();
        let mut next = first;
        for stretch in self.skipped.iter().filter(|stretch| stretch.start >= first) {
            sections.extend(at_bats(&self.plays[next..stretch.start]));
            sections.push(Section::Skipped(&self.plays[stretch.clone()]));
            next = stretch.end;
        }
        sections.extend(at_bats(&self.plays[next..]));
        if let Some(result) = &self.result {
            sections.push(Section::Final(result));
        }
        sections
    }

    /// Returns one line for the at-bat, which grows with each pitch, and then who is up next.
    fn describe_at_bat(&self, plays: &[PlayView]) -> Vec<Remark> {
        let words = self.words;
        let Some(last) = plays.last() else {
            return Vec::new();
        };
        let calls: Vec<&str> = plays.iter().map(|play| play.call.name).collect();
        let line = words.at_bat(last.batter.number, last.batter.name, &calls.join(", "));
        let remark = if last.call.runs > 0 {
            Remark::new(
                Tone::Highlight,
                format!("{line} {}", words.runs_score(last.call.runs)),
            )
        } else if last.ends_half {
            Remark::new(Tone::Plain, format!("{line} {}", words.three_outs()))
        } else {
            Remark::new(Tone::Plain, line)
        };
        let mut remarks = vec![remark];
        if last.ends_at_bat {
            remarks.extend(self.announce_next(last));
        }
        remarks
    }

    /// Returns a line for each skipped half, a line for them all, and then who is up next.
    fn sum_up(&self, plays: &[PlayView]) -> Vec<Remark> {
        let words = self.words;
        let mut remarks = Vec::new();
        let mut all_runs = Pair::new(0, 0);
        for plays_of_half in plays.chunk_by(|a, b| a.half == b.half) {
            let half = plays_of_half[0].half;
            let runs: u32 = plays_of_half.iter().map(|play| play.call.runs).sum();
            let hits = plays_of_half.iter().map(|play| play.credit.hits).sum();
            let strikeouts = plays_of_half
                .iter()
                .map(|play| play.credit.strikeouts)
                .sum();
            let label = format!("{}, {}", words.half(half), self.names[half.batting]);
            remarks.push(Remark::new(
                Tone::Quiet,
                words.half_summary(&label, runs, hits, strikeouts),
            ));
            all_runs[half.batting] += runs;
        }
        let total = words.skipped(
            plays.len(),
            self.names[Side::Away],
            all_runs[Side::Away],
            self.names[Side::Home],
            all_runs[Side::Home],
        );
        remarks.push(Remark::new(Tone::Plain, total));
        if let Some(last) = plays.last() {
            remarks.extend(self.announce_next(last));
        }
        remarks
    }

    fn announce_next(&self, play: &PlayView) -> Vec<Remark> {
        let mut remarks = Vec::new();
        if let Some(next_up) = play.next_up {
            if play.ends_half {
                remarks.push(self.announce_half(next_up.half));
            }
            remarks.push(self.announce_batter(next_up.batter));
        }
        remarks
    }

    fn announce_half(&self, half: Half) -> Remark {
        let text = self
            .words
            .now_batting(&self.words.half(half), self.names[half.batting].as_str());
        Remark::new(Tone::Side(half.batting), text)
    }

    fn announce_batter(&self, batter: BatterTag) -> Remark {
        let average = batter.average.to_string();
        Remark::new(
            Tone::Quiet,
            self.words.next_up(batter.number, batter.name, &average),
        )
    }

    fn announce_result(&self, result: &GameResult) -> Remark {
        // A character takes at most two columns, so the name is never cut.
        let sentence = result.in_words(self.words, 2 * Name::LIMIT);
        Remark::new(
            Tone::Highlight,
            format!("{}: {sentence}", self.words.final_heading()),
        )
    }
}

fn at_bats<'a>(plays: &'a [PlayView<'a>]) -> impl Iterator<Item = Section<'a>> {
    plays
        .split_inclusive(|play| play.ends_at_bat)
        .map(Section::AtBat)
}
