//! The running log of a game, written afresh from the steps that have been seen.

use std::ops::Range;

use super::{ShortNames, call};
use crate::game::Half;
use crate::game::real::{Entry, Game};
use crate::view::{Remark, Tone};
use crate::words::Words;

/// All that the log is written from.
#[derive(Clone, Copy)]
pub struct Broadcast<'a> {
    game: &'a Game,
    steps: usize,
    skipped: &'a [Range<usize>],
    words: Words,
}

impl<'a> Broadcast<'a> {
    /// Returns the log of the first `steps` of `game`. The `skipped` stretches of steps, which are
    /// in order, are summed up.
    pub fn new(game: &'a Game, steps: usize, skipped: &'a [Range<usize>], words: Words) -> Self {
        Broadcast {
            game,
            steps,
            skipped,
            words,
        }
    }

    /// Returns what is said before the first pitch.
    pub fn opening(&self) -> Vec<Remark> {
        let half = Half::FIRST;
        let team = &self.game.rosters()[half.batting].name;
        let text = self.words.now_batting(&self.words.half(half), team);
        vec![Remark::new(Tone::Side(half.batting), text)]
    }

    /// Returns what is said from the step at index `first` on, oldest first.
    pub fn remarks_from(&self, first: usize) -> impl DoubleEndedIterator<Item = Remark> {
        let book = self.game.book();
        let seen = book.up_to(self.steps).iter();
        seen.skip(book.up_to(first).len())
            .filter_map(|entry| self.remark_on(entry))
    }

    fn remark_on(&self, entry: &Entry) -> Option<Remark> {
        let batter = ShortNames::new(self.game.rosters()).of(entry.half().batting, entry.batter());
        let caption = call(entry, self.words)?.caption();
        Some(Remark::new(Tone::Plain, format!("{batter}: {caption}")))
    }
}
