//! The electronic scoreboard.

mod draw;
mod forecast;
mod layout;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::draw::BoardFrame;
use self::forecast::Forecast;
use self::layout::{BoardLayout, Contents, Page};
use super::share;
use crate::game::AnyGame;
use crate::game::real::{Game as RealGame, Origin};
use crate::store::SavedGame;
use crate::ui::autoplay::{Autoplay, Control, SeekLabels};
use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::status;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::ui::widgets::real_board::{BoxPage, BoxScroll};
use crate::view::real::box_score::BoxScoreView;
use crate::view::{Playback, Seek, fresh_seed};
use crate::words::Words;

/// The last inning that has a digit key.
const LAST_DIGIT: u8 = 9;
/// A longer game may not fit the line score, so the footer offers the keys that scroll it.
const INNINGS_THAT_FIT: u8 = 9;
const INNINGS_IN_A_SCROLL: i8 = 3;

#[derive(Clone, Copy)]
pub enum Action {
    /// Move through the game, or start, stop or speed up autoplay.
    SeekOrAutoplay(Control),
    /// Go to the bottom half of this inning. During that half, go to its end.
    SkipToBottom(u8),
    Show(Page),
    Scroll(Scroll),
    /// Scroll a real game's box score down by this many rows.
    ScrollBoxScore(isize),
    ScrollInnings(i8),
    /// Go to just after this many pitches.
    GoTo(usize),
    Rematch,
    Share,
}

/// The screen on which a game is watched.
pub struct Board {
    playback: Playback,
    /// The game as it is saved at every move. A replay is not saved. It is shared with the app,
    /// which tries a failed save again even after this screen has closed.
    saved: Option<Rc<RefCell<SavedGame>>>,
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
        Board::showing(playback, Some(Rc::new(RefCell::new(saved))))
    }

    /// Returns the board for a game that has been played before.
    pub fn replay(game: impl Into<AnyGame>) -> Board {
        Board::showing(Playback::new(game), None)
    }

    fn showing(playback: Playback, saved: Option<Rc<RefCell<SavedGame>>>) -> Board {
        Board {
            playback,
            saved,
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
        if let Some(saved) = &self.saved {
            saved.borrow_mut().set_bookmark(self.playback.bookmark());
            context.save(saved);
        }
    }

    fn skip_to_bottom(&mut self, inning: u8, context: &mut Context) {
        self.autoplay.stop();
        match self.playback.reachable_bottom_half(inning) {
            Ok(bottom) => self.move_and_save(context, |playback| playback.skip_to_half(bottom)),
            Err(error) => context.warn(error.in_words(context.words)),
        }
    }

    fn inning_in_view(&self) -> u8 {
        self.scrolled_to_inning
            .unwrap_or(self.playback.half().inning)
    }

    /// Returns the game if it is a real one, and its box score is the page.
    fn game_on_box_page(&self) -> Option<&RealGame> {
        match self.playback.game() {
            AnyGame::Real(game) if self.page == Page::BoxScore => Some(game),
            _ => None,
        }
    }

    /// Returns the keys that move through the game.
    fn seek_bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let is_over = self.playback.is_over();
        let controls = if is_over {
            Autoplay::bindings_at_end(words)
        } else {
            self.autoplay
                .bindings(words, SeekLabels::for_pitches(words))
        };
        let mut bindings: Vec<_> = controls
            .into_iter()
            .map(|binding| binding.map(Action::SeekOrAutoplay))
            .collect();

        // Every digit is bound, so that one past the last inning is told why it does nothing.
        let skip = Binding::digits(
            1..=LAST_DIGIT,
            Action::SkipToBottom,
            words.key_skip_to_bottom(),
        )
        .explained(words.skip_to_bottom_about())
        .captioned(format!("1-{}", self.playback.innings().min(LAST_DIGIT)));
        if is_over {
            bindings.push(skip.help_only());
        } else {
            bindings.push(skip.placed(Placement::AfterMain));
        }
        bindings
    }

    /// Returns the key that shows `page`. While the page is shown, the same key leads back.
    fn page_binding(
        &self,
        letter: char,
        page: Page,
        label: &'static str,
        words: Words,
    ) -> Binding<Action> {
        if self.page == page {
            return Binding::letter(letter, Action::Show(Page::Field), words.key_to_board())
                .placed(Placement::First);
        }
        // Once the game is over, the pages are all that is left to see. And from the chart, the box
        // score is as likely a next step as the way back.
        let is_likely = self.playback.is_over() || self.page == Page::Chart;
        let placement = if is_likely {
            Placement::First
        } else {
            Placement::Late
        };
        Binding::letter(letter, Action::Show(page), label).placed(placement)
    }
}

impl Screen for Board {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = self.seek_bindings(words);
        if self.game_on_box_page().is_some() {
            bindings.push(BoxScroll::binding(Action::ScrollBoxScore, words));
        }
        if self.playback.is_over() {
            if let Origin::Dice(_) = self.playback.game().origin() {
                bindings.push(
                    Binding::letter('r', Action::Rematch, words.key_rematch())
                        .placed(Placement::First),
                );
            }
            bindings.push(share::binding(Action::Share, words).placed(Placement::First));
        }
        bindings.push(self.page_binding('b', Page::BoxScore, words.key_to_box_score(), words));
        if self.forecast.is_on() {
            bindings.push(self.page_binding('w', Page::Chart, words.key_to_chart(), words));
        }
        for point in self.forecast.turning_points(&self.playback) {
            let jump = Binding::letter(
                point.key,
                Action::GoTo(point.position),
                words.key_to_turning_point(),
            );
            bindings.push(jump.placed(Placement::Last).help_only());
        }
        let earlier = (Key::Char('['), Action::ScrollInnings(-INNINGS_IN_A_SCROLL));
        let later = (Key::Char(']'), Action::ScrollInnings(INNINGS_IN_A_SCROLL));
        bindings.push(
            Binding::pair(earlier, later, words.key_scroll_innings())
                .placed(Placement::Last)
                .in_footer_if(self.playback.innings() > INNINGS_THAT_FIT),
        );
        if self.game_on_box_page().is_none() {
            bindings.push(LogPane::binding(Action::Scroll, words).help_only());
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::SeekOrAutoplay(control) => {
                if let Some(seek) = self.autoplay.control(control, context.now) {
                    self.move_and_save(context, |playback| playback.seek(seek));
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
            Action::Rematch => {
                if let Some(fixture) = self.playback.game().fixture() {
                    return Ok(Effect::replace(Board::new(fixture.play(fresh_seed()))));
                }
            }
            Action::Share => share::write_box_scores(self.playback.game(), context)?,
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        if context.settings.win_chance && matches!(self.forecast, Forecast::Off) {
            self.forecast = Forecast::start(self.playback.game().clone(), &context.waker);
        }
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.autoplay.deadline()
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.forecast.collect();
        if self.page == Page::Chart && !self.forecast.is_on() {
            self.page = Page::Field;
        }
        if self.autoplay.take_due_step(context.now) {
            self.move_and_save(context, |playback| playback.seek(Seek::Forward));
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let board = self.playback.board(words);
        let replay_note = self.saved.is_none().then(|| words.replay().to_owned());
        let notes = [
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
            playback: &self.playback,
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
