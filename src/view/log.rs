//! The running log of a game, written afresh from the plays that have been seen.

use std::ops::Range;

use super::{BattingAverage, BattingLine, GameResult, Remark, Tone, UmpireCall};
use crate::game::{Half, Name, Outcome, Pair, Side};
use crate::words::Words;

/// One pitch, as the log knows it.
#[derive(Clone, Copy, Debug)]
pub struct PlayView<'a> {
    pub half: Half,
    pub batter: BatterTag<'a>,
    pub outcome: Outcome,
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
    NextBatter(BatterTag<'a>),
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
            .flat_map(|section| self.remarks_of(section))
    }

    /// Returns the log for a pane beside the lineups, newest first. It announces a batter only
    /// until his own line begins.
    pub fn newest_first(&self) -> impl Iterator<Item = Remark> {
        let mut sections = self.sections_from(0);
        let last = sections
            .pop()
            .unwrap_or(Section::NextBatter(self.first_up.batter));
        sections.retain(|section| !matches!(section, Section::NextBatter(_)));
        sections.push(last);
        let remarks = sections
            .into_iter()
            .flat_map(|section| self.remarks_of(section));
        remarks
            .rev()
            .chain([self.announce_half(self.first_up.half)])
    }

    fn remarks_of(&self, section: Section) -> Vec<Remark> {
        match section {
            Section::AtBat(plays) => self.describe_at_bat(plays),
            Section::Skipped(plays) => self.sum_up(plays),
            Section::NextBatter(batter) => vec![self.announce_batter(batter)],
            Section::Final(result) => vec![self.announce_result(result)],
        }
    }

    fn sections_from(&self, first: usize) -> Vec<Section<'_>> {
        let mut sections = Vec::new();
        let mut next = first;
        for stretch in self.skipped.iter().filter(|stretch| stretch.start >= first) {
            sections.extend(at_bats(&self.plays[next..stretch.start]));
            let skipped = &self.plays[stretch.clone()];
            sections.push(Section::Skipped(skipped));
            sections.extend(skipped.last().and_then(next_batter));
            next = stretch.end;
        }
        sections.extend(at_bats(&self.plays[next..]));
        if let Some(result) = &self.result {
            sections.push(Section::Final(result));
        }
        sections
    }

    /// Returns one line for the at-bat, which grows with each pitch, and then any new half.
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
                format!(
                    "{line} {}",
                    words.runs_scored_on(last.outcome, last.call.runs)
                ),
            )
        } else if last.ends_half {
            Remark::new(Tone::Plain, format!("{line} {}", words.three_outs()))
        } else {
            Remark::new(Tone::Plain, line)
        };
        let mut remarks = vec![remark];
        remarks.extend(self.announce_next_half(last));
        remarks
    }

    /// Returns a line for each skipped half, a line for them all, and then any new half.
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
            remarks.extend(self.announce_next_half(last));
        }
        remarks
    }

    fn announce_next_half(&self, play: &PlayView) -> Option<Remark> {
        if !play.ends_half {
            return None;
        }
        Some(self.announce_half(play.next_up?.half))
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

fn at_bats<'a>(plays: &'a [PlayView<'a>]) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    for at_bat in plays.split_inclusive(|play| play.ends_at_bat) {
        sections.push(Section::AtBat(at_bat));
        sections.extend(
            at_bat
                .last()
                .filter(|last| last.ends_at_bat)
                .and_then(next_batter),
        );
    }
    sections
}

fn next_batter<'a>(play: &PlayView<'a>) -> Option<Section<'a>> {
    Some(Section::NextBatter(play.next_up?.batter))
}
