//! A position in a scoreboard game. Stepping, skipping, rewinding and replaying only move it.

use crate::game::{Game, Half, Play, Scorecard, Side, Situation, Slot};
use crate::store::Bookmark;
use crate::ui::autoplay::Seek;
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotSkip {
    AlreadyOver(u8),
    NoSuchInning,
}

#[derive(Debug)]
pub struct Playback {
    game: Game,
    place: Bookmark,
}

impl Playback {
    pub fn new(game: Game) -> Playback {
        Playback {
            game,
            place: Bookmark::default(),
        }
    }

    /// Keeps as much of `place` as makes sense for this game: the file may have been edited.
    pub fn resume(game: Game, place: Bookmark) -> Playback {
        let mut playback = Playback::new(game);
        for stretch in place
            .skipped
            .iter()
            .filter(|stretch| stretch.end <= place.pitches)
        {
            if playback.place.pitches <= stretch.start && !stretch.is_empty() {
                playback.go_to(stretch.start);
                playback.skip_to(stretch.end);
            }
        }
        playback.go_to(place.pitches);
        playback.place.sides_changed = place.sides_changed && playback.is_between_halves();
        playback
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn place(&self) -> &Bookmark {
        &self.place
    }

    /// All that a screen may show.
    pub fn seen(&self) -> &[Play] {
        &self.game.plays()[..self.place.pitches]
    }

    /// The pitch that the lamps show. A third out stays up until the next move.
    pub fn shown(&self) -> Option<&Play> {
        self.seen().last().filter(|_| !self.place.sides_changed)
    }

    pub fn situation(&self) -> Situation {
        self.game.situation(self.place.pitches)
    }

    pub fn scorecard(&self) -> Scorecard {
        self.game.scorecard(self.place.pitches)
    }

    pub fn half(&self) -> Half {
        self.shown()
            .map_or(self.situation().half(), |play| play.half)
    }

    /// The batter whom the lamps belong to.
    pub fn batter(&self) -> Slot {
        self.shown()
            .map_or(self.situation().due_up(self.half().batting), |play| {
                play.batter
            })
    }

    pub fn is_over(&self) -> bool {
        self.situation().is_over()
    }

    /// `Top 3`, or `Final`.
    pub fn heading(&self, words: Words) -> String {
        if self.is_over() {
            words.final_heading().into()
        } else {
            words.half(self.half())
        }
    }

    pub fn seek(&mut self, step: Seek) {
        match step {
            Seek::Forward => self.go_to(self.place.pitches + 1),
            Seek::EndOfAtBat => self.go_to(self.through(|play| play.fact.outcome.ends_at_bat())),
            Seek::EndOfHalf => self.skip_to(self.through(|play| play.fact.after.is_over())),
            Seek::End => self.skip_to(self.game.plays().len()),
            Seek::Back => self.go_to(self.place.pitches.saturating_sub(1)),
            Seek::Start => self.go_to(0),
        }
    }

    /// A digit key: up to the start of `half`, or during that half to its end.
    pub fn skip_to_half(&mut self, half: Half) {
        if self.half() == half {
            self.seek(Seek::EndOfHalf);
        } else {
            self.skip_to(self.game.plays().partition_point(|play| play.half < half));
            self.place.sides_changed = self.is_between_halves();
        }
    }

    /// The line mode's skip.
    pub fn skip_through_half(&mut self, half: Half) {
        self.skip_to(self.game.plays().partition_point(|play| play.half <= half));
    }

    pub fn explain(&self, refusal: CannotSkip, words: Words) -> String {
        match refusal {
            CannotSkip::AlreadyOver(inning) => words.inning_is_over(inning),
            CannotSkip::NoSuchInning => words.no_such_inning(self.game.innings()),
        }
    }

    pub fn go_to(&mut self, pitches: usize) {
        let pitches = pitches.min(self.game.plays().len());
        self.place.pitches = pitches;
        self.place.sides_changed = false;
        self.place.skipped.retain_mut(|stretch| {
            stretch.end = stretch.end.min(pitches);
            stretch.start < stretch.end
        });
    }

    fn skip_to(&mut self, pitches: usize) {
        self.place.skipped.push(self.place.pitches..pitches);
        self.go_to(pitches);
    }

    /// The position just after the next play that satisfies `ends`.
    fn through(&self, ends: impl Fn(&Play) -> bool) -> usize {
        let ahead = &self.game.plays()[self.place.pitches..];
        self.place.pitches + ahead.iter().position(ends).map_or(0, |index| index + 1)
    }

    /// The bottom of `inning`, if it can still be skipped to.
    pub fn bottom_ahead(&self, inning: u8) -> Result<Half, CannotSkip> {
        if !(1..=self.game.innings().get()).contains(&inning) {
            Err(CannotSkip::NoSuchInning)
        } else if self.is_over() || self.situation().half().inning > inning {
            Err(CannotSkip::AlreadyOver(inning))
        } else {
            Ok(Half {
                inning,
                batting: Side::Home,
            })
        }
    }

    fn is_between_halves(&self) -> bool {
        !self.is_over()
            && self
                .seen()
                .last()
                .is_some_and(|play| play.fact.after.is_over())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Cell;
    use crate::testing::game;

    #[test]
    fn a_digit_goes_to_the_bottom_half_then_through_it_then_refuses() {
        let mut playback = Playback::new(game(7, 6));
        playback.skip_to_half(playback.bottom_ahead(3).unwrap());
        assert_eq!((playback.half(), playback.shown()), (Half::bottom(3), None));
        assert_eq!(playback.scorecard().line(Side::Home).cells[2], Cell::Empty);
        playback.skip_to_half(playback.bottom_ahead(3).unwrap());
        assert_eq!(
            (playback.half(), playback.shown().unwrap().fact.after.outs()),
            (Half::bottom(3), 3)
        );
        assert_eq!(playback.bottom_ahead(3), Err(CannotSkip::AlreadyOver(3)));
        assert_eq!(playback.bottom_ahead(7), Err(CannotSkip::NoSuchInning));
    }

    #[test]
    fn a_digit_on_the_third_out_of_the_top_only_changes_sides() {
        let mut playback = Playback::new(game(7, 6));
        playback.seek(Seek::EndOfHalf);
        let pitches = playback.seen().len();
        assert_eq!(playback.half(), Half::FIRST);
        playback.skip_to_half(playback.bottom_ahead(1).unwrap());
        assert_eq!(
            (playback.half(), playback.seen().len()),
            (Half::bottom(1), pitches)
        );
    }

    #[test]
    fn skipping_to_a_bottom_half_that_is_not_needed_ends_the_game() {
        let ends_early = |game: &Game| game.plays().last().unwrap().half.batting == Side::Away;
        let mut playback = Playback::new((0..).map(|seed| game(seed, 6)).find(ends_early).unwrap());
        playback.skip_to_half(playback.bottom_ahead(6).unwrap());
        assert!(playback.is_over());
        assert_eq!(
            playback.scorecard().line(Side::Home).cells[5],
            Cell::NotNeeded
        );
        playback.seek(Seek::Back);
        assert_eq!(playback.scorecard().line(Side::Home).cells[5], Cell::Empty);
    }

    #[test]
    fn a_nonsensical_bookmark_is_made_safe() {
        let place = Bookmark {
            pitches: 20,
            sides_changed: false,
            skipped: vec![2..9, 5..12, 15..99_999],
        };
        let playback = Playback::resume(game(7, 6), place);
        assert_eq!(
            (playback.seen().len(), playback.place().skipped.len()),
            (20, 1)
        );
    }
}
