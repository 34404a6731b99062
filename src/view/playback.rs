//! Watching a classic game: the position in it, and what the board shows there.

use std::ops::Range;

use super::{
    BatterStatus, BoardView, FieldView, GameLog, GameResult, LineScore, Seek, TeamView, Timeline,
    classic,
};
use crate::game::{Game, Half, Innings, Name, Pair, Play, Scorecard, Side, Situation};
use crate::store::Bookmark;
use crate::words::Words;

/// Why a game cannot be skipped to the bottom of an inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipError {
    /// This inning has been played.
    AlreadyOver(u8),
    /// The game has only this many innings.
    NoSuchInning(Innings),
}

impl SkipError {
    pub fn in_words(self, words: Words) -> String {
        match self {
            SkipError::AlreadyOver(inning) => words.inning_is_over(inning),
            SkipError::NoSuchInning(innings) => words.no_such_inning(innings),
        }
    }
}

/// A classic game, and how far it has been watched.
#[derive(Debug)]
pub struct Playback {
    game: Game,
    timeline: Timeline<Play>,
    /// The stretches of plays that were skipped, which the log sums up.
    skipped: Vec<Range<usize>>,
    /// Whether the board has moved on from a third out to the next half.
    sides_changed: bool,
}

impl Playback {
    /// Returns `game` before its first pitch.
    pub fn new(game: Game) -> Playback {
        let timeline = Timeline::complete(game.plays().to_vec());
        Playback {
            game,
            timeline,
            skipped: Vec::new(),
            sides_changed: false,
        }
    }

    /// Returns `game` at `bookmark`. Its file may have been edited, so only what makes sense for
    /// this game is kept.
    pub fn resume(game: Game, bookmark: &Bookmark) -> Playback {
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
        playback
    }

    /// Returns the whole game, with the plays that have not been seen. It is for saving, odds and
    /// a rematch, and not for showing.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns how many pitches have been seen.
    pub fn position(&self) -> usize {
        self.timeline.position()
    }

    pub fn is_over(&self) -> bool {
        self.timeline.is_at_latest()
    }

    /// Returns the place, as it is saved.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            pitches: self.position(),
            sides_changed: self.sides_changed,
            skipped: self.skipped.clone(),
        }
    }

    /// Returns the half on the board. After a third out it is still the half that has just ended.
    pub fn half(&self) -> Half {
        match self.play_on_lamps() {
            Some(play) => play.half,
            None => self.situation().half(),
        }
    }

    /// Returns what the board shows now.
    pub fn board(&self, words: Words) -> BoardView {
        let card = self.game.scorecard(self.position());
        let mut line_score = LineScore::of_scorecard(&card, self.names());
        let heading = if self.is_over() {
            words.final_heading().to_owned()
        } else {
            line_score.current_half = Some(self.half());
            words.half(self.half())
        };
        let idle_call = if self.position() == 0 {
            words.play_ball_call()
        } else {
            words.sides_change()
        };
        BoardView {
            heading,
            seed: self.game.seed(),
            line_score,
            field: FieldView::after(self.play_on_lamps().map(|play| play.fact), words),
            idle_call,
            teams: Pair::by_side(|side| self.team_view(side, &card)),
            result: self.result(),
        }
    }

    /// Returns the log up to now.
    pub fn log(&self, words: Words) -> GameLog<'_> {
        let plays = self.timeline.seen().iter();
        GameLog {
            words,
            names: self.game.teams().each_ref().map(|team| &team.name),
            first_up: classic::next_up(&self.game, &self.game.situation(0)),
            plays: plays
                .map(|play| classic::play_view(&self.game, play, words))
                .collect(),
            skipped: &self.skipped,
            result: self.result(),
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

    /// Skips to the start of `half`, or during that half to its end.
    pub fn skip_to_half(&mut self, half: Half) {
        if self.half() == half {
            self.seek(Seek::EndOfHalf);
        } else {
            self.skip_to(self.game.plays().partition_point(|play| play.half < half));
            self.sides_changed = self.is_between_halves();
        }
    }

    /// Returns the bottom of `inning`, if it can still be skipped to.
    pub fn reachable_bottom_half(&self, inning: u8) -> Result<Half, SkipError> {
        let innings = self.game.innings();
        if inning == 0 || inning > innings.get() {
            return Err(SkipError::NoSuchInning(innings));
        }
        if self.is_over() || self.situation().half().inning > inning {
            return Err(SkipError::AlreadyOver(inning));
        }
        Ok(Half::bottom(inning))
    }

    fn skip_to(&mut self, pitches: usize) {
        self.skipped.push(self.position()..pitches);
        self.go_to(pitches);
    }

    /// Forgets the skips that now lie ahead, so that those pitches can be watched one by one.
    fn after_move(&mut self) {
        self.sides_changed = false;
        let position = self.position();
        for stretch in &mut self.skipped {
            stretch.end = stretch.end.min(position);
        }
        self.skipped.retain(|stretch| !stretch.is_empty());
    }

    fn situation(&self) -> Situation {
        self.game.situation(self.position())
    }

    /// Returns the pitch that the lamps show. A third out stays up until the next move.
    fn play_on_lamps(&self) -> Option<&Play> {
        if self.sides_changed {
            return None;
        }
        self.timeline.seen().last()
    }

    fn is_between_halves(&self) -> bool {
        let last_play = self.timeline.seen().last();
        !self.is_over() && last_play.is_some_and(|play| play.fact.after.is_over())
    }

    fn names(&self) -> Pair<Name> {
        self.game.teams().each_ref().map(|team| team.name.clone())
    }

    fn result(&self) -> Option<GameResult> {
        self.is_over().then(|| GameResult {
            names: self.names(),
            runs: self.game.final_runs(),
        })
    }

    fn team_view(&self, side: Side, card: &Scorecard) -> TeamView {
        let mut team = classic::team_view(&self.game.teams()[side], card, side);
        if self.is_over() {
            return team;
        }
        let due_up = self.situation().due_up(side);
        team.batters[due_up.index()].status = BatterStatus::NextUp;
        if self.half().batting == side {
            let at_bat = self.play_on_lamps().map_or(due_up, |play| play.batter);
            team.batters[at_bat.index()].status = BatterStatus::AtBat;
        }
        team
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Language;
    use crate::testing::game;
    use crate::view::InningScore;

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
