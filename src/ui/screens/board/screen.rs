//! The board's place in its game, and what each key does to it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::bindings::{Action, BoardKeys};
use super::draw::BoardFrame;
use super::forecast::Forecast;
use super::keeping::Keeping;
use super::layout::{BoardLayout, Contents, Page};
use super::managing::{AllowedMove, Managing};
use crate::formats::record;
use crate::game::real::{Game as RealGame, Order};
use crate::game::{AnyGame, Fixture, Seed};
use crate::season::GameId;
use crate::store::{Bookmark, RecordFile, SavedGame, SavedSeason};
use crate::ui::autoplay::Autoplay;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::managing::LineupCard;
use crate::ui::screens::share;
use crate::ui::styled::status;
use crate::ui::widgets::log::LogPane;
use crate::ui::widgets::real_board::{BoxPage, BoxScroll};
use crate::view::managing::LineupCards;
use crate::view::real::box_score::BoxScoreView;
use crate::view::{Playback, Seek, fresh_seed};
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
    page: Page,
    log_pane: LogPane,
    box_scroll: BoxScroll,
    /// The inning that the user has scrolled to, away from the current one.
    scrolled_to_inning: Option<u8>,
}

impl Board {
    /// Returns the board for a new game.
    pub fn new(game: impl Into<AnyGame>) -> Board {
        Board::continued(SavedGame::new(game))
    }

    /// Returns the board for a game at its saved place.
    pub fn continued(saved: SavedGame) -> Board {
        let playback = Playback::resume(saved.game().clone(), saved.bookmark());
        Board::showing(playback, Keeping::Alone(Rc::new(RefCell::new(saved))))
    }

    /// Returns the board for a game that has been played before.
    pub fn replay(game: impl Into<AnyGame>) -> Board {
        Board::showing(Playback::new(game), Keeping::Replay)
    }

    /// Returns the board for a game of a season that has been begun, and watched as far as `place`.
    pub fn in_season(
        saved: Rc<RefCell<SavedSeason>>,
        id: GameId,
        game: RealGame,
        place: &Bookmark,
    ) -> Board {
        Board::showing(Playback::resume(game, place), Keeping::InSeason(saved, id))
    }

    /// Returns the board for a past game of a season, at its box score.
    pub fn past_in_season(game: RealGame) -> Board {
        let mut playback = Playback::new(game);
        playback.seek(Seek::End);
        Board {
            page: Page::BoxScore,
            ..Board::showing(playback, Keeping::PastInSeason)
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

    fn showing(playback: Playback, keeping: Keeping) -> Board {
        Board {
            managing: playback.managers().map(Managing::new),
            playback,
            keeping,
            record_file: None,
            autoplay: Autoplay::default(),
            forecast: Forecast::Off,
            page: Page::Field,
            log_pane: LogPane::default(),
            box_scroll: BoxScroll::default(),
            scrolled_to_inning: None,
        }
    }

    /// Lets `change` move the position, brings the rest of the screen into step, and saves.
    fn move_and_save(&mut self, context: &mut Context, change: impl FnOnce(&mut Playback)) {
        let was_over = self.playback.is_over();
        change(&mut self.playback);
        self.log_pane.follow();
        self.scrolled_to_inning = None;

        let is_over = self.playback.is_over();
        if is_over != was_over {
            self.autoplay.stop();
            self.box_scroll = BoxScroll::default();
            self.page = if is_over { Page::BoxScore } else { Page::Field };
        }
        self.keeping.save_place(&self.playback, context);
        if is_over {
            self.write_record(context);
        }
        self.tell_of_pitcher(context);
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

    fn skip_to_bottom(&mut self, inning: u8, context: &mut Context) {
        self.autoplay.stop();
        match self.playback.reachable_bottom_half(inning) {
            Ok(bottom) => {
                self.move_unless_stopped(context, |playback| playback.skip_to_half(bottom))
            }
            Err(error) => context.warn(error.in_words(context.words)),
        }
    }

    /// Returns the game as the board shows it.
    fn shown(&self) -> &Playback {
        let managing = self.managing.as_ref();
        managing
            .and_then(|managing| managing.before_the_change.as_ref())
            .unwrap_or(&self.playback)
    }

    fn is_waiting(&self) -> bool {
        self.managing.as_ref().is_some_and(Managing::is_waiting)
    }

    fn inning_in_view(&self) -> u8 {
        self.scrolled_to_inning
            .unwrap_or(self.playback.half().inning)
    }

    /// Returns the game if it is a real one, and its box score is the page.
    fn game_on_box_page(&self) -> Option<&RealGame> {
        match self.shown().game() {
            AnyGame::Real(game) if self.page == Page::BoxScore => Some(game),
            _ => None,
        }
    }
}

impl Screen for Board {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let keys = BoardKeys {
            playback: &self.playback,
            autoplay: &self.autoplay,
            forecast: &self.forecast,
            keeping: &self.keeping,
            page: self.page,
            shows_box_page: self.game_on_box_page().is_some(),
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
            Action::SkipToBottom(inning) => self.skip_to_bottom(inning, context),
            Action::GoTo(position) => {
                self.move_and_save(context, |playback| playback.go_to(position));
                // A real game may turn on its last pitch, which the box score would hide.
                if self.game_on_box_page().is_some() {
                    self.page = Page::Field;
                }
            }
            Action::Show(page) => self.page = page,
            Action::Scroll(scroll) => self.log_pane.scroll(scroll),
            Action::ScrollBoxScore(rows) => self.box_scroll.scroll(rows),
            Action::ScrollInnings(change) => {
                let inning = self.inning_in_view().saturating_add_signed(change);
                self.scrolled_to_inning = Some(inning.clamp(1, self.playback.innings()));
            }
            Action::Rematch => return Ok(self.rematch()),
            Action::Share => share::write_box_scores(self.playback.game(), context)?,
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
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
        // The job that a move waits for wakes the board when it has news.
        if self.is_waiting() {
            None
        } else {
            self.autoplay.deadline()
        }
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.forecast.collect();
        if self.page == Page::Chart && !self.forecast.is_on() {
            self.page = Page::Field;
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
        let board = self.shown().board(words);
        let replay_note = (!self.keeping.is_live()).then(|| words.replay().to_owned());
        let notes = [
            self.is_waiting().then(|| words.working().to_owned()),
            self.autoplay.status(words),
            replay_note,
            Some(words.origin(board.origin)),
        ];
        let box_page = self.game_on_box_page().map(|game| BoxPage {
            view: BoxScoreView::new(game, self.playback.position(), words),
            scroll: &self.box_scroll,
        });
        let width = area.inside_frame().width;
        let box_page_height = box_page
            .as_ref()
            .map(|page| page.height(width, &board, words));
        let frame = BoardFrame {
            status: status(&board.heading, notes),
            board,
            playback: self.shown(),
            log_pane: &self.log_pane,
            page: self.page,
            box_page,
            inning_in_view: self.inning_in_view(),
            chances: self.forecast.chances_so_far(&self.playback),
            basis: self.forecast.basis(),
            turning_points: self.forecast.turning_points(&self.playback),
        };
        let contents = Contents {
            rules: self.playback.game().rules(),
            page: self.page,
            box_page_height,
            is_over: self.playback.is_over(),
            shows_win_chance: self.forecast.is_on(),
            theme: canvas.theme,
        };
        match BoardLayout::new(area, contents) {
            Some(layout) => frame.draw(canvas, area, &layout),
            None => frame.draw_bare(canvas, area),
        }
    }
}
