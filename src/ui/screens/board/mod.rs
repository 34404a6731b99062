//! The electronic scoreboard.

mod draw;
mod forecast;

use std::time::Instant;

use ratatui::layout::Rect;

use self::forecast::Forecast;
use crate::game::Game;
use crate::store::GameId;
use crate::ui::autoplay::{Autoplay, Control, Seek};
use crate::ui::context::Context;
use crate::ui::fresh_seed;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Screen, ScreenResult};
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::view::playback::Playback;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    SkipToBottom(u8),
    Show(View),
    Scroll(Scroll),
    ScrollInnings(i8),
    GoTo(usize),
    Rematch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Field,
    BoxScore,
    Chart,
}

enum SaveState {
    /// Saved at every move. There is no id before the first.
    Live(Option<GameId>),
    /// It is in the history now, or could not be saved.
    Done,
    Replay,
}

pub struct Board {
    playback: Playback,
    save_state: SaveState,
    autoplay: Autoplay,
    forecast: Forecast,
    view: View,
    log: LogPane,
    /// The inning to keep in view, when the user has looked away from the current one.
    looking_at: Option<u8>,
}

impl Board {
    pub fn new(game: Game) -> Board {
        Board::of(Playback::new(game), SaveState::Live(None))
    }

    pub fn continued(id: GameId, playback: Playback) -> Board {
        Board::of(playback, SaveState::Live(Some(id)))
    }

    pub fn replay(game: Game) -> Board {
        Board::of(Playback::new(game), SaveState::Replay)
    }

    fn of(playback: Playback, save_state: SaveState) -> Board {
        let (autoplay, forecast, log) = Default::default();
        Board {
            playback,
            save_state,
            autoplay,
            forecast,
            view: View::Field,
            log,
            looking_at: None,
        }
    }

    /// Changes the position, and brings everything else into step with it.
    fn seek_and_save(&mut self, context: &mut Context, change: impl FnOnce(&mut Playback)) {
        let was_over = self.playback.is_over();
        change(&mut self.playback);
        self.log.follow();
        self.looking_at = None;
        if was_over != self.playback.is_over() {
            self.autoplay.stop();
            self.view = if was_over {
                View::Field
            } else {
                View::BoxScore
            };
        }
        if let SaveState::Live(id) = &mut self.save_state {
            let kept = context
                .store
                .save_progress(id, self.playback.game(), self.playback.place());
            if let Err(error) = &kept {
                context.warn(
                    context
                        .words
                        .place_not_kept(&context.words.store_error(error)),
                );
            }
            if kept.is_err() || self.playback.is_over() {
                self.save_state = SaveState::Done;
            }
        }
    }

    fn skip_to_bottom(&mut self, inning: u8, context: &mut Context) {
        self.autoplay.stop();
        match self.playback.bottom_ahead(inning) {
            Ok(bottom) => self.seek_and_save(context, |playback| playback.skip_to_half(bottom)),
            Err(refusal) => context.warn(self.playback.explain(refusal, context.words)),
        }
    }

    fn inning_in_view(&self) -> u8 {
        self.looking_at.unwrap_or(self.playback.half().inning)
    }

    fn view_binding(
        &self,
        key: char,
        view: View,
        label: &'static str,
        words: Words,
    ) -> Binding<Action> {
        match self.view == view {
            true => Binding::letter(key, Action::Show(View::Field), words.key_to_board()),
            false => Binding::letter(key, Action::Show(view), label),
        }
    }
}

impl Screen for Board {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let (is_over, innings) = (
            self.playback.is_over(),
            self.playback.game().innings().get(),
        );
        let moves = self.autoplay.bindings(words, words.pitch_moves(), is_over);
        let mut bindings: Vec<_> = moves
            .into_iter()
            .map(|binding| binding.map(Action::Control))
            .collect();
        let skip = Binding::digits(1..=9, Action::SkipToBottom, words.key_skip_to_bottom())
            .explained(words.skip_to_bottom_about());
        bindings.insert(
            1,
            skip.captioned(format!("1-{}", innings.min(9)))
                .in_footer_if(!is_over),
        );
        let box_score = self.view_binding('b', View::BoxScore, words.key_to_box_score(), words);
        bindings.insert(
            if is_over || self.view != View::Field {
                0
            } else {
                6
            },
            box_score,
        );
        if self.forecast.is_on() {
            let chart = self.view_binding('w', View::Chart, words.key_to_chart(), words);
            bindings.insert(
                if is_over || self.view == View::Chart {
                    1
                } else {
                    7
                },
                chart,
            );
        }
        let turning_points = Forecast::KEYS
            .into_iter()
            .zip(self.forecast.turning_points(&self.playback));
        bindings.extend(turning_points.map(|(key, (position, _))| {
            Binding::letter(key, Action::GoTo(position), words.key_to_turning_point()).help_only()
        }));
        if is_over {
            bindings.insert(
                0,
                Binding::letter('r', Action::Rematch, words.key_rematch()),
            );
        }
        let [earlier, later] =
            [('[', -3), (']', 3)].map(|(key, by)| (Key::Char(key), Action::ScrollInnings(by)));
        bindings.push(
            Binding::pair(earlier, later, words.key_scroll_innings()).in_footer_if(innings > 9),
        );
        bindings.push(LogPane::binding(Action::Scroll, words).help_only());
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let game = self.playback.game();
        match action {
            Action::Control(control) => {
                if let Some(step) = self.autoplay.control(control) {
                    self.seek_and_save(context, |playback| playback.seek(step));
                }
            }
            Action::SkipToBottom(inning) => self.skip_to_bottom(inning, context),
            Action::GoTo(position) => {
                self.seek_and_save(context, |playback| playback.go_to(position))
            }
            Action::Show(view) => self.view = view,
            Action::Scroll(scroll) => self.log.scroll(scroll),
            Action::ScrollInnings(by) => {
                self.looking_at = Some(
                    self.inning_in_view()
                        .saturating_add_signed(by)
                        .clamp(1, game.innings().get()),
                );
            }
            Action::Rematch => {
                return Ok(Effect::replace(Board::new(Game::play(
                    game.teams().clone(),
                    game.innings(),
                    fresh_seed(),
                ))));
            }
        }
        Ok(Effect::Stay)
    }

    fn enter(&mut self, context: &mut Context) {
        if context.settings.win_chance && !self.forecast.is_on() {
            self.forecast = Forecast::start(&self.playback, &context.waker);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.autoplay.deadline()
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.forecast.collect();
        if self.autoplay.take_due_step() {
            self.seek_and_save(context, |playback| playback.seek(Seek::Forward));
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        draw::Scene::new(self).draw(canvas, area);
    }
}
