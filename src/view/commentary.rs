//! The running log, written afresh from the plays that have been seen.

use std::ops::Range;

use super::playback::Playback;
use crate::game::{Game, Name, Pair, PitchResult, Play, Practice, Scorecard, Situation};
use crate::ui::theme::Ink;
use crate::words::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub ink: Ink,
    pub text: String,
}

pub fn remark(ink: Ink, text: impl Into<String>) -> Remark {
    Remark {
        ink,
        text: text.into(),
    }
}

/// What is said before the first pitch.
pub fn opening(game: &Game, words: Words) -> Vec<Remark> {
    let mut log = Log {
        game,
        words,
        remarks: Vec::new(),
    };
    log.announce(game.situation(0), true);
    log.remarks
}

/// The log from pitch `from` to the current one, oldest first.
pub fn of_game(playback: &Playback, from: usize, words: Words) -> Vec<Remark> {
    let mut log = Log {
        game: playback.game(),
        words,
        remarks: Vec::new(),
    };
    let mut done = from;
    for stretch in playback
        .place()
        .skipped
        .iter()
        .filter(|stretch| stretch.start >= from)
    {
        log.narrate(done..stretch.start);
        log.sum_up(stretch.clone());
        done = stretch.end;
    }
    log.narrate(done..playback.seen().len());
    if playback.is_over() {
        log.remarks.push(remark(
            Ink::Amber,
            format!(
                "{}: {}",
                words.final_heading(),
                words.final_result(playback.game(), 2 * Name::LIMIT)
            ),
        ));
    }
    log.remarks
}

struct Log<'a> {
    game: &'a Game,
    words: Words,
    remarks: Vec<Remark>,
}

impl Log<'_> {
    fn announce(&mut self, situation: Situation, new_half: bool) {
        let (half, words) = (situation.half(), self.words);
        let (team, slot) = (
            &self.game.teams()[half.batting],
            situation.due_up(half.batting),
        );
        if !situation.is_over() {
            self.remarks.extend(new_half.then(|| {
                remark(
                    Ink::SIDES[half.batting],
                    words.now_batting(&words.half(half), &team.name),
                )
            }));
            self.remarks
                .push(remark(Ink::Dim, words.next_up(slot, team.batter(slot))));
        }
    }

    /// A line for each at-bat, which grows with each pitch.
    fn narrate(&mut self, pitches: Range<usize>) {
        let words = self.words;
        for at_bat in
            self.game.plays()[pitches].split_inclusive(|play| play.fact.outcome.ends_at_bat())
        {
            let Some(Play {
                half,
                batter,
                fact,
                next,
            }) = at_bat.last().copied()
            else {
                continue;
            };
            let calls: Vec<_> = at_bat
                .iter()
                .map(|play| words.outcome(play.fact.outcome))
                .collect();
            let name = &self.game.teams()[half.batting].batter(batter).name;
            self.remarks.push(with_consequences(
                words.at_bat(batter, name, &calls.join(", ")),
                fact,
                words,
            ));
            if fact.outcome.ends_at_bat() {
                self.announce(next, fact.after.is_over());
            }
        }
    }

    fn sum_up(&mut self, pitches: Range<usize>) {
        let (words, innings) = (self.words, self.game.innings());
        let plays = &self.game.plays()[pitches];
        let names: Pair<_> = self.game.teams().each_ref().map(|team| &team.name);
        for stretch in plays.chunk_by(|a, b| a.half == b.half) {
            let half = stretch[0].half;
            let batting = Scorecard::new(innings, stretch).line(half.batting).batting;
            let label = format!("{}, {}", words.half(half), names[half.batting]);
            self.remarks
                .push(remark(Ink::Dim, words.half_summary(&label, batting)));
        }
        let runs = Pair::by_side(|side| {
            plays
                .iter()
                .filter(|play| play.half.batting == side)
                .map(|play| play.fact.runs)
                .sum()
        });
        self.remarks
            .push(remark(Ink::Text, words.skipped(plays.len(), names, runs)));
        if let Some(last) = plays.last() {
            self.announce(last.next, last.fact.after.is_over());
        }
    }
}

/// Adds the runs or the third out that a pitch brought.
pub fn with_consequences(text: String, fact: PitchResult, words: Words) -> Remark {
    match fact.runs {
        0 if fact.after.is_over() => remark(Ink::Text, format!("{text} {}", words.three_outs())),
        0 => remark(Ink::Text, text),
        runs => remark(Ink::Amber, format!("{text} {}", words.runs_score(runs))),
    }
}

/// What is said of a practice once `pitches` have been thrown: for 0, its opening.
pub fn of_practice_pitch(practice: &Practice, pitches: usize, words: Words) -> Vec<Remark> {
    let facts = &practice.facts()[..pitches];
    let Some(fact) = facts.last() else {
        return vec![remark(Ink::Dim, words.practice_begins())];
    };
    let mut remarks = vec![remark(
        Ink::of(fact.outcome),
        words.umpire_call(fact.outcome),
    )];
    if fact.after.is_over() {
        remarks.push(remark(
            Ink::Text,
            words.practice_total(practice.hits(pitches)),
        ));
        remarks.push(remark(Ink::Amber, words.game_over()));
    } else if fact.outcome.ends_at_bat() {
        let done = facts
            .iter()
            .filter(|fact| fact.outcome.ends_at_bat())
            .count();
        remarks.push(remark(Ink::Dim, words.practice_next(done + 1)));
    }
    remarks
}
