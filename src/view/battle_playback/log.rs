//! The log of a battle on the full screen: its turns, and what the scripts printed.

use super::playback::BattlePlayback;
use crate::battle::LogEntry;
use crate::game::battle::TurnResult;
use crate::game::{Name, Pair, Seat};
use crate::view::{Remark, Tone};
use crate::words::{Words, text};

/// The most columns that a player's name takes before a line that it printed.
const NAME_WIDTH: usize = 12;

/// The log of a battle, up to the turn on the board.
#[derive(Clone, Copy)]
pub struct BattleLog<'a> {
    playback: &'a BattlePlayback,
    words: Words,
}

impl<'a> BattleLog<'a> {
    pub fn new(playback: &'a BattlePlayback, words: Words) -> BattleLog<'a> {
        BattleLog { playback, words }
    }

    /// Returns the remarks, oldest first. A turn is put into words only when it is reached, so
    /// reading the end of a long game is cheap.
    pub fn remarks(self) -> impl DoubleEndedIterator<Item = Remark> {
        let turns = (0..=self.last_turn()).flat_map(move |number| self.of_turn(number));
        self.opening()
            .into_iter()
            .chain(turns)
            .chain(self.closing())
    }

    /// Returns the number of the last turn that has remarks. Once the game is over that is one past
    /// its end, for what a script printed in a turn that it never finished.
    fn last_turn(self) -> usize {
        let seen = self.playback.seen().len();
        if self.playback.is_over() {
            seen + 1
        } else {
            seen
        }
    }

    /// Returns the gist of the rules, and then the scripts' warnings or a notice that their lines wait.
    fn opening(self) -> Vec<Remark> {
        let transcript = &self.playback.transcript;
        let rules = self.words.battle_kind_about(transcript.setup.kind);
        let mut remarks = vec![Remark::new(Tone::Quiet, rules)];
        if self.playback.is_being_played() && !transcript.log.is_empty() {
            remarks.push(Remark::new(Tone::Faint, self.words.log_waits()));
        }
        if !self.playback.is_being_played() && !self.playback.is_over() {
            remarks.extend(self.warnings());
        }
        remarks
    }

    /// Returns what was printed in the turn with this `number`, and then what happened in it. Turns
    /// count from 1, and 0 is the time before the first.
    fn of_turn(self, number: usize) -> impl DoubleEndedIterator<Item = Remark> {
        let entries = self.printed_in(number).iter();
        let printed = entries.map(move |entry| self.printed_remark(entry));
        printed.chain(self.what_happened_in(number))
    }

    fn printed_in(self, number: usize) -> &'a [LogEntry] {
        // A log can give a secret away, so a person sees it only after the game.
        if self.playback.is_being_played() {
            return &[];
        }
        let log = &self.playback.transcript.log;
        let start = log.partition_point(|entry| entry.turn < number);
        let end = log.partition_point(|entry| entry.turn <= number);
        &log[start..end]
    }

    fn printed_remark(self, entry: &LogEntry) -> Remark {
        let name = &self.playback.names(self.words)[entry.player];
        let prefix = format!("{} │ ", text::cut(name.as_str(), NAME_WIDTH));
        let lines = with_prefix(&prefix, self.words.log_line(entry));
        Remark::new(Tone::Seat(entry.player), lines)
    }

    fn what_happened_in(self, number: usize) -> Vec<Remark> {
        let playback = self.playback;
        let seen = playback.seen();
        if number == 0 || number > seen.len() {
            return Vec::new();
        }
        let mut remarks = remarks_on(&seen[number - 1], &playback.names(self.words), self.words);
        // The news line shows the latest remark, unless it has a question or the result to show.
        let is_news_busy = playback.is_over() || playback.is_being_played();
        if number == seen.len() && !is_news_busy {
            remarks.pop();
        }
        remarks
    }

    /// Returns the scripts' times and what the players did wrong, which are shown with the result.
    fn closing(self) -> Vec<Remark> {
        let playback = self.playback;
        if !playback.is_over() {
            return Vec::new();
        }
        let names = playback.names(self.words);
        let mut remarks = Vec::new();
        for seat in Seat::BOTH {
            if let Some(times) = &playback.times[seat] {
                let sentence = self.words.longest_hook_times(names[seat].as_str(), times);
                remarks.push(Remark::new(Tone::Faint, sentence));
            }
        }
        remarks.extend(self.warnings());
        for fault in &playback.transcript.score.faults {
            let message = self
                .words
                .compact_fault_of(names[fault.player].as_str(), fault);
            remarks.push(Remark::new(Tone::Problem, message));
        }
        remarks
    }

    fn warnings(self) -> Vec<Remark> {
        let names = self.playback.names(self.words);
        let mut remarks = Vec::new();
        for (seat, hook, warning) in &self.playback.warnings {
            let sentence = self
                .words
                .warning_about(names[*seat].as_str(), *hook, warning);
            remarks.push(Remark::new(Tone::Warning, sentence));
        }
        remarks
    }
}

/// Returns what the players did in `turn`, and then the round's result if the turn ended one.
pub(super) fn remarks_on(turn: &TurnResult, names: &Pair<Name>, words: Words) -> Vec<Remark> {
    let mut remarks = vec![Remark::new(Tone::Plain, words.battle_turn(turn, names))];
    if let Some(result) = words.round_result(turn, names) {
        remarks.push(Remark::new(Tone::Highlight, result));
    }
    remarks
}

/// Returns a script's `text` with `prefix` before every line, so that none can pass for dugout's.
pub(super) fn with_prefix(prefix: &str, text: &str) -> String {
    let lines: Vec<String> = text
        .split('\n')
        .map(|line| format!("{prefix}{line}"))
        .collect();
    lines.join("\n")
}
