//! The board's place in its game, and what each key does to it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::bindings::{Action, BoardKeys};
use super::draw::BoardFrame;
use super::forecast::Forecast;
use super::keeping::Keeping;
use super::layout::Page;
use super::managing::{AllowedMove, Managing};
use super::showing::Showing;
use crate::formats::record;
use crate::game::real::{Game as RealGame, Order};
use crate::game::{AnyGame, Fixture, Seed};
use crate::season::GameId;
use crate::store::{Bookmark, RecordFile, SavedGame, SavedSeason};
use crate::ui::autoplay::Autoplay;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::mouse::Spot;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::managing::LineupCard;
use crate::ui::screens::share;
use crate::ui::styled::status;
use crate::view::managing::LineupCards;
use crate::view::{Playback, Seek, SideColours, colours_of_game, fresh_seed};
use crate::words::Words;

/// The screen on which a game is watched.
pub struct Board {
    playback: Playback,
    keeping: Keeping,
    /// `None` unless a person manages the game, or has managed it.
    managing: Option<Managing>,
    /// The file that `--record` names, for a game that is not settled until its last order.
    record_file: Option<Rc<RefCell<RecordFile>>>,
    autoplay: Autoplay,
    forecast: Forecast,
    showing: Showing,
    /// `None` until the screen is entered, since a classic game's are looked up in the store.
    colours: Option<SideColours>,
}

impl Board {
    /// Returns the board for a new game.
    pub fn new(game: impl Into<AnyGame>) -> Board {
        Board::continued(SavedGame::new(game))
    }

    /// Returns the board for a game at its saved place.
    pub fn continued(saved: SavedGame) -> Board {
        let playback = Playback::resume(saved.game().clone(), saved.bookmark());
        Board::of(playback, Keeping::Alone(Rc::new(RefCell::new(saved))))
    }

    /// Returns the board for a game that has been played before.
    pub fn replay(game: impl Into<AnyGame>) -> Board {
        Board::of(Playback::new(game), Keeping::Replay)
    }

    /// Returns the board for a game of a season that has been begun, and watched as far as `place`.
    pub fn in_season(
        saved: Rc<RefCell<SavedSeason>>,
        id: GameId,
        game: RealGame,
        place: &Bookmark,
    ) -> Board {
        Board::of(Playback::resume(game, place), Keeping::InSeason(saved, id))
    }

    /// Returns the board for a past game of a season, at its box score.
    pub fn past_in_season(game: RealGame) -> Board {
        let mut playback = Playback::new(game);
        playback.seek(Seek::End);
        Board {
            showing: Showing::on(Page::BoxScore),
            ..Board::of(playback, Keeping::PastInSeason)
        }
    }

    /// Returns the board on which a person manages the game of `cards` and `seed`.
    pub fn managed(cards: &LineupCards, seed: Seed) -> Board {
        Board::new(cards.play(seed))
    }

    /// Returns the same board, which writes its game to `file` at the end.
    pub fn recorded_in(self, file: Option<Rc<RefCell<RecordFile>>>) -> Board {
        Board {
            record_file: file,
            ..self
        }
    }

    fn of(playback: Playback, keeping: Keeping) -> Board {
        Board {
            managing: playback.managers().map(Managing::new),
            showing: Showing::on(Page::usual(&playback)),
            playback,
            keeping,
            record_file: None,
            autoplay: Autoplay::default(),
            forecast: Forecast::Off,
            colours: None,
        }
    }

    /// Lets `change` move the position, brings the rest of the screen into step, and saves.
    fn move_and_save(&mut self, context: &mut Context, change: impl FnOnce(&mut Playback)) {
        let (was_over, was_at) = (self.playback.is_over(), self.playback.position());
        change(&mut self.playback);
        self.showing.follow(&self.playback, was_over);
        let is_over = self.playback.is_over();
        if is_over && !was_over {
            self.showing.celebrate(context);
        }
        if self.playback.has_watched_since(was_at) && self.autoplay.has_time_for_motion() {
            self.showing.show_last_step(&self.playback, context);
        }
        self.stop_autoplay_at_the_end();
        self.keeping.save_place(&self.playback, context);
        if is_over {
            self.write_record(context);
        }
        self.tell_of_pitcher(context);
    }

    /// Autoplay goes on while the last ball is in flight, since its stopping would give the end away.
    fn stop_autoplay_at_the_end(&mut self) {
        if self.shown().is_over() {
            self.autoplay.stop();
        }
    }

    /// Goes to a step that has been seen, and shows it again.
    fn jump_to(&mut self, position: usize, context: &mut Context) {
        let page = self.showing.page();
        self.autoplay.stop();
        self.showing.jump_from(&self.playback);
        self.move_and_save(context, |playback| playback.go_to(position));
        self.showing.motion.finish();
        if matches!(page, Page::Chart | Page::Tv) {
            return self.showing.turn_to(page);
        }
        // The poster and the box score would hide the play, even if it is the game's last.
        self.showing.turn_to(Page::Field);
        self.showing.show_last_step(&self.playback, context);
    }

    /// Makes a move that stops for the manager, if there is one. That may have to wait.
    fn move_unless_stopped(&mut self, context: &mut Context, change: impl FnOnce(&mut Playback)) {
        match &mut self.managing {
            Some(managing) if self.keeping.is_live() => {
                let mut to = self.playback.clone();
                change(&mut to);
                managing.ask_to_move(to);
                self.make_waiting_move(context);
            }
            _ => self.move_and_save(context, change),
        }
    }

    fn make_waiting_move(&mut self, context: &mut Context) {
        let Some(managing) = &mut self.managing else {
            return;
        };
        managing.look_ahead(&self.playback, context);
        if let Some(AllowedMove { to, stop }) = managing.allowed_move(&self.playback, context) {
            self.move_and_save(context, |playback| *playback = to);
            if let Some(stop) = stop {
                self.autoplay.stop();
                context.inform(stop);
            }
        }
    }

    fn tell_of_pitcher(&mut self, context: &mut Context) {
        if let Some(managing) = &mut self.managing
            && self.keeping.is_live()
            && let Some(due_out) = managing.arrive(&self.playback, context)
        {
            // A failed save matters more.
            if context.notice.is_none() {
                context.inform(due_out);
            }
        }
    }

    fn give(&mut self, order: Order, context: &mut Context) {
        if self.playback.give(order).is_err() {
            return context.warn(context.words.cannot_order());
        }
        self.showing.forget_jump();
        self.keeping.note_order(&self.playback);
        self.forecast.follow_order(&self.playback, &context.waker);
        self.move_and_save(context, |playback| {
            if order.calls_a_play() {
                playback.seek(Seek::Forward);
            }
        });
    }

    fn write_record(&mut self, context: &mut Context) {
        if let Some(file) = self.record_file.take() {
            file.borrow_mut()
                .set_text(record::to_text(self.playback.game()));
            context.save(&file);
        }
    }

    fn rematch(&self) -> Effect {
        let managers = self.playback.managers();
        match (self.playback.game().fixture(), managers) {
            (Some(Fixture::Real(rosters, format)), Some(managers)) => {
                let cards = LineupCards::usual(*rosters, format, managers);
                Effect::replace(LineupCard::new(cards, |cards, _| {
                    Effect::replace(Board::managed(cards, fresh_seed()))
                }))
            }
            (Some(fixture), _) => Effect::replace(Board::new(fixture.play(fresh_seed()))),
            (None, _) => Effect::Stay,
        }
    }

    fn skip(&mut self, context: &mut Context, change: impl FnOnce(&mut Playback)) {
        self.autoplay.stop();
        self.move_unless_stopped(context, change);
    }

    /// Returns the game as the board shows it.
    fn shown(&self) -> &Playback {
        let before_the_change = self
            .managing
            .as_ref()
            .and_then(|managing| managing.before_the_change.as_ref());
        self.showing
            .motion
            .before()
            .or(before_the_change)
            .unwrap_or(&self.playback)
    }

    fn is_waiting(&self) -> bool {
        self.managing.as_ref().is_some_and(Managing::is_waiting)
    }
}

impl Screen for Board {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let playback = self.showing.motion.before().unwrap_or(&self.playback);
        let keys = BoardKeys {
            playback,
            charted: self.showing.charted(playback),
            autoplay: &self.autoplay,
            forecast: &self.forecast,
            keeping: &self.keeping,
            page: self.showing.page(),
        };
        keys.bindings(words)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        if let Some(managing) = &mut self.managing {
            managing.drop_waiting_move();
        }
        match action {
            Action::SeekOrAutoplay(control) => match self.autoplay.control(control, context.now) {
                Some(seek @ (Seek::Forward | Seek::Back | Seek::Start)) => {
                    if seek == Seek::Start {
                        self.showing.forget_jump();
                    }
                    self.move_and_save(context, |playback| playback.seek(seek));
                }
                Some(skip) => self.move_unless_stopped(context, |playback| playback.seek(skip)),
                None => {}
            },
            Action::Manage => {
                self.autoplay.stop();
                if let Some(managing) = &self.managing {
                    return Ok(managing.open(&self.playback, context));
                }
            }
            Action::Finish => {
                self.autoplay.stop();
                if let Some(managing) = &self.managing {
                    return Ok(managing.ask_to_finish(context.words));
                }
            }
            Action::SkipToBottom(inning) => match self.playback.bottom_half(inning) {
                Ok(bottom) => self.skip(context, |playback| playback.skip_to_half(bottom)),
                Err(error) => context.warn(error.in_words(context.words)),
            },
            Action::GoToHalf(half) => self.skip(context, |playback| playback.go_to_half(half)),
            Action::GoTo(position) => self.jump_to(position, context),
            Action::Show(page) => self.showing.turn_to(page),
            Action::Scroll(scroll) => self.showing.log_pane.scroll(scroll),
            Action::ScrollBoxScore(nav) => self.showing.box_scroll.scroll(nav),
            Action::ScrollInnings(change) => self.showing.scroll_innings(change, &self.playback),
            Action::Rematch => return Ok(self.rematch()),
            Action::Share => {
                let written = share::write_box_scores(self.playback.game(), context)?;
                context.inform(written);
            }
        }
        Ok(Effect::Stay)
    }

    fn action_at(&self, spot: Spot) -> Option<Action> {
        match spot {
            Spot::Half(half) => Some(Action::GoToHalf(half)),
            Spot::Step(position) => Some(Action::GoTo(position)),
            Spot::Field(_) => None,
        }
    }

    fn fills_the_window(&self) -> bool {
        self.showing.page() == Page::Tv
    }

    fn finish_motion(&mut self) {
        self.showing.motion.finish();
        self.stop_autoplay_at_the_end();
    }

    fn is_play_under_way(&self) -> bool {
        self.showing.motion.before().is_some()
    }

    fn enter(&mut self, context: &mut Context) {
        self.colours
            .get_or_insert_with(|| colours_of_game(self.playback.game(), &context.store));
        if let Some(managing) = &mut self.managing
            && self.keeping.is_live()
        {
            managing.arrive(&self.playback, context);
        }
        if context.settings.win_chance && matches!(self.forecast, Forecast::Off) {
            self.forecast = Forecast::start(self.playback.game().clone(), &context.waker);
        }
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        if self.showing.motion.is_moving() {
            return self.showing.motion.deadline();
        }
        // The job that a move waits for wakes the board when it has news.
        if self.is_waiting() {
            None
        } else {
            self.autoplay.deadline()
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if self.showing.motion.is_moving() {
            self.showing.motion.advance(context.now);
            // Autoplay leaves a result up for its usual pause, however long the play took.
            self.autoplay.pause_from(context.now);
            self.stop_autoplay_at_the_end();
        }
        self.forecast.collect();
        if self.showing.page() == Page::Chart && !self.forecast.is_on() {
            self.showing.turn_to(Page::usual(&self.playback));
        }
        if let Some(order) = self.managing.as_mut().and_then(Managing::take_order) {
            self.give(order, context);
        }
        if self
            .managing
            .as_ref()
            .is_some_and(Managing::take_wish_to_finish)
        {
            self.move_and_save(context, |playback| playback.seek(Seek::End));
        }
        if self.keeping.is_live() {
            self.make_waiting_move(context);
        }
        if !self.is_waiting() && self.autoplay.take_due_step(context.now) {
            self.move_unless_stopped(context, |playback| playback.seek(Seek::Forward));
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let mut board = self.shown().board(words);
        if self.is_play_under_way() {
            board = board.during_play(self.playback.board(words).field);
        }
        let replay_note = (!self.keeping.is_live()).then(|| words.replay().to_owned());
        let notes = [
            self.is_waiting().then(|| words.working().to_owned()),
            self.autoplay.status(words),
            replay_note,
            Some(words.origin(board.origin)),
        ];
        canvas.side_colours = self.colours.unwrap_or_default();
        let frame = BoardFrame {
            status: status(&board.heading, notes),
            board,
            playback: self.shown(),
            showing: &self.showing,
            forecast: &self.forecast,
        };
        frame.draw(canvas, area);
    }
}
