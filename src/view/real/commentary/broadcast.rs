//! The running log of a game, written afresh from the steps that have been seen.

use std::ops::Range;

use super::announcer::{Announcer, as_sentences};
use super::seen_play::SeenPlay;
use crate::game::Half;
use crate::game::real::Game;
use crate::view::{Remark, Tone};
use crate::words::Words;

/// All that the log is written from.
#[derive(Clone, Copy)]
pub struct Broadcast<'a> {
    announcer: Announcer<'a>,
    skipped: &'a [Range<usize>],
}

/// How the user got past an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Passed {
    Watched,
    Skipped,
    /// It is the last of a skipped stretch, so the log must say where the game now stands.
    SkippedTo,
}

impl<'a> Broadcast<'a> {
    /// Returns the log of the first `steps` of `game`. The `skipped` stretches of steps, which are
    /// in order, are summed up.
    pub fn new(game: &'a Game, steps: usize, skipped: &'a [Range<usize>], words: Words) -> Self {
        let announcer = Announcer::new(game, steps, words);
        Broadcast { announcer, skipped }
    }

    /// Returns what is said before the first pitch.
    pub fn opening(&self) -> Vec<Remark> {
        let announcer = self.announcer;
        let mut remarks = vec![announcer.welcome(), announcer.heading(Half::FIRST)];
        // A lineup may be changed before the first step.
        for index in 0..self.first_entry_of(0) {
            remarks.extend(self.tell(index));
        }
        if announcer.steps == 0 {
            remarks.push(announcer.turn_in_progress());
        }
        remarks
    }

    /// Returns what is said from the step at index `first` on, oldest first. Each remark is written
    /// only when it is asked for, so a pane that reads from the end pays for no more than it shows.
    pub fn remarks_from(&self, first: usize) -> impl DoubleEndedIterator<Item = Remark> {
        let entries = self.first_entry_of(first)..self.announcer.seen.len();
        entries.flat_map(|index| self.remarks_on(index))
    }

    fn remarks_on(&self, index: usize) -> Vec<Remark> {
        let announcer = self.announcer;
        let entry = &announcer.seen[index];
        let passed = self.how_passed(index);
        let is_over = entry.after.is_over();
        let changes_sides = entry.ends_half() && !is_over;

        let mut remarks = Vec::new();
        if passed == Passed::Watched {
            remarks.extend(self.tell(index));
            if changes_sides {
                remarks.push(announcer.end_of_half(index));
            }
        } else {
            remarks.extend(self.tell_if_it_matters(index));
            if entry.ends_half() || passed == Passed::SkippedTo {
                remarks.push(announcer.summary_of_half(index));
            }
            if passed == Passed::SkippedTo && !is_over {
                remarks.push(Remark::new(Tone::Plain, announcer.score(index)));
            }
        }
        if changes_sides && passed != Passed::Skipped {
            remarks.push(announcer.heading(entry.after.half()));
            remarks.extend(announcer.placed_runner(entry));
        }

        if is_over {
            remarks.extend(announcer.final_remarks());
        } else if index + 1 == announcer.seen.len() {
            remarks.push(announcer.turn_in_progress());
        }
        remarks
    }

    /// Returns what is said of the event at `index` itself.
    pub fn tell(&self, index: usize) -> Option<Remark> {
        let announcer = self.announcer;
        if let Some(play) = SeenPlay::new(announcer, index) {
            return play.remark();
        }
        if let Some(stoppage) = announcer.stoppage(index) {
            return Some(Remark::new(
                Tone::Plain,
                as_sentences(&[stoppage.to_owned()]),
            ));
        }
        announcer
            .pitching_change(index)
            .or_else(|| announcer.change_of_order(index))
            .or_else(|| announcer.adjustment(index))
    }

    /// Returns what is said of a skipped event if it is a run, a stoppage or a pitching change. It
    /// names its half, since a skipped half has no heading.
    fn tell_if_it_matters(&self, index: usize) -> Option<Remark> {
        let announcer = self.announcer;
        let entry = &announcer.seen[index];
        let scores = entry.after.runs() != entry.before.runs();
        let remark = if scores || announcer.stoppage(index).is_some() {
            self.tell(index)?
        } else {
            announcer.pitching_change(index)?
        };
        let half = announcer.words.half(entry.half());
        Some(Remark::new(remark.tone, format!("{half}: {}", remark.text)))
    }

    /// The substitutions that follow a stretch's last play count as watched, because they belong to
    /// what comes next.
    fn how_passed(&self, index: usize) -> Passed {
        for stretch in self.skipped {
            // The user may have gone back into the stretch since he skipped it.
            let end = stretch.end.min(self.announcer.steps);
            if stretch.start >= end {
                continue;
            }
            let last = self.first_entry_of(end - 1);
            if index == last {
                return Passed::SkippedTo;
            }
            if (self.first_entry_of(stretch.start)..last).contains(&index) {
                return Passed::Skipped;
            }
        }
        Passed::Watched
    }

    fn first_entry_of(&self, step: usize) -> usize {
        self.announcer.game.book().up_to(step).len()
    }
}
