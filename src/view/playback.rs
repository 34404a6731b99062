//! Watching a game under either set of rules: the position in it, and what is shown there.

use std::ops::Range;

use super::real::commentary::Broadcast;
use super::step::Moment;
use super::{AnyLog, BoardView, Seek, Step, Timeline, classic, real};
use crate::game::real::model::ImpossibleOrder;
use crate::game::real::{DecisionPoint, Game as RealGame, GivenOrder, Managers, Order};
use crate::game::{AnyGame, Half, Innings};
use crate::store::Bookmark;
use crate::words::Words;

/// Why a game cannot be skipped to the bottom of an inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipError {
    /// This inning has been played.
    AlreadyOver(u8),
    /// The game has only this many innings.
    NoSuchInning(Innings),
    /// This would be an extra inning, and the game has not come to it.
    NotBegun(u8),
}

impl SkipError {
    pub fn in_words(self, words: Words) -> String {
        match self {
            SkipError::AlreadyOver(inning) => words.inning_is_over(inning),
            SkipError::NoSuchInning(innings) => words.no_such_inning(innings),
            SkipError::NotBegun(inning) => words.extra_inning_not_begun(inning),
        }
    }
}

/// A game, and how far it has been watched.
#[derive(Clone, Debug)]
pub struct Playback {
    game: AnyGame,
    timeline: Timeline<Step>,
    /// The stretches of steps that were skipped, which the log sums up.
    skipped: Vec<Range<usize>>,
    /// Whether the board has moved on from the last step, as it does from a third out to the next
    /// half.
    sides_changed: bool,
    /// The most steps that have been seen. An order can be given only there.
    furthest: usize,
}

impl Playback {
    /// Returns `game` before its first pitch.
    pub fn new(game: impl Into<AnyGame>) -> Playback {
        let game = game.into();
        let timeline = Timeline::complete(match &game {
            AnyGame::Classic(game) => classic::steps(game),
            AnyGame::Real(game) => real::board::steps(game),
        });
        Playback {
            game,
            timeline,
            skipped: Vec::new(),
            sides_changed: false,
            furthest: 0,
        }
    }

    /// Returns `game` at `bookmark`. Its file may have been edited, so only what makes sense for
    /// this game is kept.
    pub fn resume(game: impl Into<AnyGame>, bookmark: &Bookmark) -> Playback {
        let mut playback = Playback::new(game);
        for stretch in &bookmark.skipped {
            let is_in_order =
                playback.position() <= stretch.start && stretch.end <= bookmark.pitches;
            if is_in_order && !stretch.is_empty() {
                playback.go_to(stretch.start);
                playback.skip_to(stretch.end);
            }
        }
        playback.go_to(bookmark.pitches);
        playback.sides_changed = bookmark.sides_changed && playback.is_between_halves();
        // A kill can come between saving an order and saving the place.
        let orders = playback
            .managed_game()
            .and_then(|game| game.source().instructions());
        let last_order = orders.and_then(|instructions| instructions.orders.last());
        let known = bookmark.furthest.max(last_order.map(|given| given.step));
        playback.furthest = known
            .unwrap_or(0)
            .clamp(playback.position(), playback.game.steps());
        playback
    }

    /// Returns the whole game, with the plays that have not been seen. It is for saving, odds and
    /// a rematch, and not for showing.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Returns how many steps have been seen.
    pub fn position(&self) -> usize {
        self.timeline.position()
    }

    pub fn is_over(&self) -> bool {
        self.timeline.is_at_latest()
    }

    /// Returns the place, as it is saved.
    pub fn bookmark(&self) -> Bookmark {
        let is_looking_back = self.managed_game().is_some() && self.position() < self.furthest;
        Bookmark {
            pitches: self.position(),
            sides_changed: self.sides_changed,
            skipped: self.skipped.clone(),
            furthest: is_looking_back.then_some(self.furthest),
        }
    }

    /// Returns the steps that have been seen.
    pub fn seen(&self) -> &[Step] {
        self.timeline.seen()
    }

    /// Returns the half on the board. After a third out it is still the half that has just ended.
    pub fn half(&self) -> Half {
        match self.step_on_lamps() {
            Some(step) => step.half,
            None => self.next_half(),
        }
    }

    /// Returns how many innings the game is known to have: those that were scheduled, and any extra
    /// ones that have begun.
    pub fn innings(&self) -> u8 {
        self.game.innings().get().max(self.next_half().inning)
    }

    /// Returns what the board shows now.
    pub fn board(&self, words: Words) -> BoardView {
        let moment = Moment {
            steps: self.position(),
            shows_last_step: self.step_on_lamps().is_some(),
            half: (!self.is_over()).then(|| self.half()),
        };
        match &self.game {
            AnyGame::Classic(game) => classic::board(game, moment, words),
            AnyGame::Real(game) => real::board::board(game, moment, words),
        }
    }

    /// Returns the log up to now.
    pub fn log(&self, words: Words) -> AnyLog<'_> {
        let steps = self.position();
        match &self.game {
            AnyGame::Classic(game) => {
                AnyLog::Classic(classic::log(game, steps, &self.skipped, words))
            }
            AnyGame::Real(game) => AnyLog::Real(Broadcast::new(game, steps, &self.skipped, words)),
        }
    }

    /// Makes a move. The log tells a short one pitch by pitch, and sums up a long one.
    pub fn seek(&mut self, seek: Seek) {
        let from = self.position();
        self.timeline.seek(seek);
        if matches!(seek, Seek::EndOfHalf | Seek::Through(_) | Seek::End) {
            self.skipped.push(from..self.position());
        }
        self.after_move();
    }

    /// Moves to just after the first `pitches`.
    pub fn go_to(&mut self, pitches: usize) {
        self.timeline.go_to(pitches);
        self.after_move();
    }

    /// Goes on or back to the start of `half`, or during that half to its end.
    pub fn skip_to_half(&mut self, half: Half) {
        if self.half() == half && self.next_half() == half && !self.is_over() {
            self.seek(Seek::EndOfHalf);
        } else {
            self.go_to_half(half);
        }
    }

    /// Goes on or back to the start of `half`.
    pub fn go_to_half(&mut self, half: Half) {
        let start = self.timeline.count_while(|step| step.half < half);
        if start < self.position() {
            self.go_to(start);
        } else {
            self.skip_to(start);
        }
        self.sides_changed = self.is_between_halves();
    }

    /// Returns whether the game has gone on from `position`, and not by a skip that is summed up.
    pub fn has_watched_since(&self, position: usize) -> bool {
        let has_skipped = self
            .skipped
            .last()
            .is_some_and(|stretch| stretch.end == self.position());
        self.position() > position && !has_skipped
    }

    /// Returns the game as it stood when its last step was about to be thrown.
    pub fn before_last_step(&self) -> Playback {
        let mut before = self.clone();
        before.seek(Seek::Back);
        before.sides_changed = true;
        if self.furthest == self.position() {
            before.furthest = before.position();
        }
        before
    }

    /// Returns the bottom of `inning`, if the game is known to have that inning.
    pub fn bottom_half(&self, inning: u8) -> Result<Half, SkipError> {
        if inning == 0 || inning > self.last_possible_inning() {
            let innings = Innings::new(self.innings()).unwrap_or(self.game.innings());
            return Err(SkipError::NoSuchInning(innings));
        }
        if inning > self.innings() {
            return Err(SkipError::NotBegun(inning));
        }
        Ok(Half::bottom(inning))
    }

    /// Returns the same, if it has not been played yet. The line mode cannot go back.
    pub fn reachable_bottom_half(&self, inning: u8) -> Result<Half, SkipError> {
        let bottom = self.bottom_half(inning)?;
        if self.is_over() || self.next_half().inning > inning {
            return Err(SkipError::AlreadyOver(inning));
        }
        Ok(bottom)
    }

    /// Returns the game, if it is one that a person manages or has managed.
    pub fn managed_game(&self) -> Option<&RealGame> {
        match &self.game {
            AnyGame::Real(game) if game.managers().is_some() => Some(game),
            _ => None,
        }
    }

    /// Returns the teams that people manage or have managed, if there are any.
    pub fn managers(&self) -> Option<Managers> {
        self.managed_game()?.managers()
    }

    /// Returns the point at which such a game is being shown.
    pub fn decision_point(&self) -> Option<DecisionPoint> {
        self.managed_game()?.decision_point(self.position())
    }

    /// Returns the most steps that have been seen.
    pub fn furthest(&self) -> usize {
        self.furthest
    }

    /// Takes back the part of the last move that went past `step`, as if it had never been seen.
    pub fn stop_at(&mut self, step: usize) {
        if step < self.position() {
            self.go_to(step);
        }
        self.furthest = step;
    }

    /// Gives an order here. What has been seen stays as it was, and the rest is played afresh.
    pub fn give(&mut self, order: Order) -> Result<(), ImpossibleOrder> {
        let step = self.position();
        if step < self.furthest {
            return Err(ImpossibleOrder);
        }
        let game = self.managed_game().ok_or(ImpossibleOrder)?;
        let mut place = self.bookmark();
        // The order is for the next half, so the board moves on from a third out.
        place.sides_changed = true;
        *self = Playback::resume(game.with_order(GivenOrder { step, order })?, &place);
        Ok(())
    }

    fn skip_to(&mut self, pitches: usize) {
        self.skipped.push(self.position()..pitches);
        self.go_to(pitches);
    }

    /// Forgets the skips that now lie ahead, so that those pitches can be watched one by one.
    fn after_move(&mut self) {
        self.sides_changed = false;
        let position = self.position();
        self.furthest = self.furthest.max(position);
        for stretch in &mut self.skipped {
            stretch.end = stretch.end.min(position);
        }
        self.skipped.retain(|stretch| !stretch.is_empty());
    }

    fn last_possible_inning(&self) -> u8 {
        match &self.game {
            AnyGame::Real(game) if !self.is_over() => game.format().last_possible_inning(),
            _ => self.innings(),
        }
    }

    /// Returns the half of the next step, or of the last one if the game is over.
    fn next_half(&self) -> Half {
        match self.seen().last() {
            None => Half::FIRST,
            Some(step) if self.is_over() => step.half,
            Some(step) => step.next_half(),
        }
    }

    /// Returns the step that the lamps show. A third out stays up until the next move.
    fn step_on_lamps(&self) -> Option<&Step> {
        if self.sides_changed {
            return None;
        }
        self.seen().last()
    }

    fn is_between_halves(&self) -> bool {
        !self.is_over() && self.seen().last().is_some_and(|step| step.ends_half)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Game, Side};
    use crate::store::Language;
    use crate::testing::game;
    use crate::view::{FieldView, InningScore};

    fn board(playback: &Playback) -> BoardView {
        playback.board(Words(Language::En))
    }

    fn press_digit(playback: &mut Playback, inning: u8) {
        let bottom = playback.reachable_bottom_half(inning).unwrap();
        playback.skip_to_half(bottom);
    }

    #[test]
    fn a_digit_goes_to_the_bottom_half_then_through_it_then_refuses() {
        let mut playback = Playback::new(game(7, 6));
        press_digit(&mut playback, 3);
        assert_eq!(playback.half(), Half::bottom(3));
        assert_eq!(board(&playback).field, FieldView::default());
        assert_eq!(
            board(&playback).line_score.score_in(Half::bottom(3)),
            InningScore::NotBegun
        );

        press_digit(&mut playback, 3);
        assert_eq!(playback.half(), Half::bottom(3));
        assert_eq!(board(&playback).field.lamps.outs, 3);
        assert_eq!(
            playback.reachable_bottom_half(3),
            Err(SkipError::AlreadyOver(3))
        );
        assert_eq!(
            playback.reachable_bottom_half(7),
            Err(SkipError::NoSuchInning(Innings::STANDARD))
        );
    }

    #[test]
    fn a_digit_on_the_third_out_of_the_top_only_changes_sides() {
        let mut playback = Playback::new(game(7, 6));
        playback.seek(Seek::EndOfHalf);
        let pitches = playback.position();
        assert_eq!(playback.half(), Half::FIRST);
        press_digit(&mut playback, 1);
        assert_eq!(
            (playback.half(), playback.position()),
            (Half::bottom(1), pitches)
        );
    }

    #[test]
    fn skipping_to_a_bottom_half_that_is_not_needed_ends_the_game() {
        let ends_early = |game: &Game| game.plays().last().unwrap().half.batting == Side::Away;
        let mut playback = Playback::new((0..).map(|seed| game(seed, 6)).find(ends_early).unwrap());
        let last_half = |playback: &Playback| board(playback).line_score.score_in(Half::bottom(6));
        press_digit(&mut playback, 6);
        assert!(playback.is_over());
        assert_eq!(last_half(&playback), InningScore::NotNeeded);
        playback.seek(Seek::Back);
        assert_eq!(last_half(&playback), InningScore::NotBegun);
    }

    #[test]
    fn a_nonsensical_bookmark_is_made_safe() {
        let bookmark = Bookmark {
            furthest: None,
            pitches: 20,
            sides_changed: false,
            skipped: vec![2..9, 5..12, 15..99_999],
        };
        let playback = Playback::resume(game(7, 6), &bookmark);
        assert_eq!(
            (playback.position(), playback.bookmark().skipped.len()),
            (20, 1)
        );
    }
}
