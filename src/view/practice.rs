//! Watching batting practice.

use super::{FieldView, Remark, Seek, Timeline, TimelineEvent, Tone, classic};
use crate::game::{Half, PitchResult, Practice, Seed};
use crate::words::Words;

impl TimelineEvent for PitchResult {
    fn ends_at_bat(&self) -> bool {
        self.outcome.ends_at_bat()
    }

    fn ended_half(&self) -> Option<Half> {
        self.after.is_over().then_some(Half::FIRST)
    }
}

/// A batting practice, and how far it has been watched.
#[derive(Clone)]
pub struct PracticePlayback {
    practice: Practice,
    timeline: Timeline<PitchResult>,
}

impl PracticePlayback {
    /// Returns the practice of `seed`, before its first pitch.
    pub fn new(seed: Seed) -> PracticePlayback {
        let practice = Practice::play(seed);
        let timeline = Timeline::complete(practice.facts().to_vec());
        PracticePlayback { practice, timeline }
    }

    pub fn seed(&self) -> Seed {
        self.practice.seed()
    }

    pub fn is_over(&self) -> bool {
        self.timeline.is_at_latest()
    }

    pub fn seek(&mut self, seek: Seek) {
        self.timeline.seek(seek);
    }

    /// Returns the hits so far, walks included.
    pub fn hits(&self) -> usize {
        self.practice.hits(self.timeline.position())
    }

    /// Returns the field as the last pitch left it.
    pub fn field(&self, words: Words) -> FieldView {
        match self.timeline.seen().last() {
            Some(&pitch) => FieldView::after(pitch, self.timeline.position(), words),
            None => FieldView::default(),
        }
    }

    /// Returns the field as the next pitch finds it.
    pub fn field_before_next_pitch(&self) -> FieldView {
        let last = self.timeline.seen().last();
        FieldView::of_half_inning(last.map(|pitch| pitch.after).unwrap_or_default())
    }

    /// Returns all that has been said, oldest first.
    pub fn remarks(&self, words: Words) -> Vec<Remark> {
        let positions = 0..=self.timeline.position();
        positions
            .flat_map(|pitches| self.remarks_after(pitches, words))
            .collect()
    }

    /// Returns what is said of the last pitch, or the opening if none has been thrown.
    pub fn latest_remarks(&self, words: Words) -> Vec<Remark> {
        self.remarks_after(self.timeline.position(), words)
    }

    fn remarks_after(&self, pitches: usize, words: Words) -> Vec<Remark> {
        let thrown = &self.timeline.seen()[..pitches];
        let Some(&last) = thrown.last() else {
            return vec![Remark::new(Tone::Quiet, words.practice_begins())];
        };
        let call = classic::call(last, words);
        let mut remarks = vec![Remark::new(call.tone, call.announcement)];
        if last.after.is_over() {
            remarks.push(Remark::new(
                Tone::Plain,
                words.practice_total(self.practice.hits(pitches)),
            ));
            remarks.push(Remark::new(Tone::Highlight, words.game_over()));
        } else if last.ends_at_bat() {
            remarks.push(Remark::new(Tone::Quiet, words.practice_next()));
        }
        remarks
    }
}
