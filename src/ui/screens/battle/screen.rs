//! The screen on which a battle is watched or played, and what its keys do.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::bindings::{Action, BattleKeys};
use super::draw::BattleFrame;
use super::recording::{self, SharedRecordFile};
use super::rematch::Rematch;
use super::session::BattleSession;
use super::source::Source;
use crate::battle::{LiveGame, People, PlayerSpec, Setup, Transcript};
use crate::game::{Half, Pair};
use crate::store::RecordFile;
use crate::ui::autoplay::Autoplay;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::mouse::Spot;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::battle_rules::BattleRules;
use crate::ui::screens::confirm::Confirm;
use crate::ui::widgets::log::LogPane;
use crate::view::battle_playback::{BattleLog, BattlePlayback, BattleView, Place};
use crate::view::{Remark, Seek, Tone, fresh_seed};
use crate::words::Words;

/// The least time between two frames of the clock, so that one that has run out does not spin.
const SHORTEST_TICK: Duration = Duration::from_millis(50);

/// The screen of one battle.
pub struct BattleBoard {
    session: BattleSession,
    autoplay: Autoplay,
    log_pane: LogPane,
}

impl BattleBoard {
    /// Returns the screen of a game between the players that `asked` names. It starts on entering.
    pub fn local(setup: Setup, asked: Pair<String>) -> BattleBoard {
        let people = People::in_seats(|seat| PlayerSpec::is_human_name(&asked[seat]));
        BattleBoard::new(Source::Local { asked }, BattlePlayback::live(setup, people))
    }

    /// Returns the screen of an online game that has just begun.
    pub fn online(live: LiveGame, setup: Setup, people: People) -> BattleBoard {
        let mut board = BattleBoard::new(Source::Online, BattlePlayback::live(setup, people));
        board.session.live = Some(live);
        board
    }

    /// Returns the screen of one of a league's games, which `live` is playing again.
    pub fn of_league(live: LiveGame, setup: Setup) -> BattleBoard {
        let playback = BattlePlayback::live(setup, People::Nobody);
        let mut board = BattleBoard::new(Source::League, playback);
        board.session.live = Some(live);
        board
    }

    /// Returns the screen of a recorded game.
    pub fn replay(transcript: Transcript) -> BattleBoard {
        BattleBoard::new(Source::Replay, BattlePlayback::replay(transcript))
    }

    /// Has the game saved in `record_file` when it ends or is left.
    pub fn recorded_to(mut self, record_file: Option<RecordFile>) -> BattleBoard {
        self.session.record_file = record_file.map(SharedRecordFile::new);
        self
    }

    /// Has the game open at its result, and not before its first turn.
    pub fn at_its_end(mut self) -> BattleBoard {
        self.session.playback.open_at(Place::End);
        self
    }

    fn new(source: Source, playback: BattlePlayback) -> BattleBoard {
        BattleBoard {
            session: BattleSession::new(source, playback),
            autoplay: Autoplay::default(),
            log_pane: LogPane::default(),
        }
    }

    /// Replaces this game with one between the same players.
    fn play_again(&self, setup: Setup) -> Effect {
        let Source::Local { asked } = &self.session.source else {
            return Effect::Stay;
        };
        let mut board = BattleBoard::local(setup, asked.clone());
        // Only a reload of the same seed keeps the place, and may replace the record.
        if setup == self.session.setup() {
            board
                .session
                .playback
                .open_at(self.session.playback.place());
            board.session.record_file = self.session.record_file.clone();
        }
        Effect::replace(board)
    }

    /// Returns what there is to say of an online rematch, after the result.
    fn rematch_news(&self, words: Words) -> Option<&'static str> {
        match self.session.rematch {
            Rematch::AskedHere => Some(words.rematch_asked()),
            Rematch::AskedByPeer => Some(words.peer_wants_rematch()),
            Rematch::Impossible | Rematch::Possible => None,
        }
    }
}

impl Screen for BattleBoard {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        self.session.start(context);
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let keys = BattleKeys {
            source: &self.session.source,
            playback: &self.session.playback,
            prompt: self.session.prompt.as_ref(),
            autoplay: &self.autoplay,
            has_failed: self.session.failure.is_some(),
            rematch: self.session.rematch,
            words,
        };
        keys.bindings()
    }

    fn action_at(&self, spot: Spot) -> Option<Action> {
        match spot {
            Spot::Half(half) if !self.session.playback.is_being_played() => {
                Some(Action::GoToHalf(half))
            }
            _ => None,
        }
    }

    fn buffer_early_key(&mut self, key: Key) -> bool {
        self.session.keep_if_typed_ahead(key)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        if !matches!(action, Action::Scroll(_)) {
            self.log_pane.follow();
        }
        match action {
            Action::Control(control) => {
                if let Some(seek) = self.autoplay.control(control, context.now) {
                    self.session.playback.seek(seek);
                }
            }
            Action::PlayOn(seek) => self.session.play_on(seek),
            Action::SkipToBottom(inning) => {
                self.session.playback.skip_to_half(Half::bottom(inning))
            }
            Action::GoToHalf(half) => self.session.playback.go_to_half(half),
            Action::Input(input) => self.session.take_input(input, context),
            Action::Scroll(scroll) => self.log_pane.scroll(scroll),
            Action::KeepRecord => recording::keep(&self.session.playback.transcript, context)?,
            Action::Reload => return Ok(self.play_again(self.session.setup())),
            Action::Rematch => {
                let mut setup = self.session.setup();
                setup.seed = fresh_seed();
                return Ok(self.play_again(setup));
            }
            Action::AskForRematch => self.session.ask_for_rematch(),
            Action::ShowRules => return Ok(Effect::open(BattleRules(self.session.setup().kind))),
            Action::Resign => {
                let question = if self.session.source.is_online() {
                    context.words.resign()
                } else {
                    context.words.leave_battle()
                };
                return Ok(Confirm::ask(question, |_| Ok(Effect::Back)));
            }
        }
        Ok(Effect::Stay)
    }

    fn save_before_closing(&mut self, context: &mut Context) {
        self.session.save_record(context);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let Some(time_left) = self.session.time_left(now) else {
            return self.autoplay.deadline();
        };
        let until_next_second = Duration::from_nanos(time_left.subsec_nanos().into());
        Some(now + until_next_second.max(SHORTEST_TICK))
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let was_over = self.session.playback.is_over();
        if let Some((setup, people)) = self.session.take_news(context)
            && let Some(live) = self.session.live.take()
        {
            return Ok(Effect::replace(BattleBoard::online(live, setup, people)));
        }
        let has_ended_by_itself = !was_over && self.session.playback.is_over();
        if self.autoplay.take_due_step(context.now) {
            self.session.playback.seek(Seek::Forward);
        }
        if self.session.playback.is_over() {
            self.autoplay.stop();
        }
        self.session.press_keys_typed_ahead(context);
        if has_ended_by_itself {
            return Ok(Effect::ClosePopups);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let answer = self.session.prompt.as_ref().map(|prompt| &prompt.answer);
        let mut view = BattleView::new(&self.session.playback, answer, words);
        if let Some(news) = self.rematch_news(words) {
            view.news = Remark::new(Tone::Hint, news);
        }
        let frame = BattleFrame {
            view,
            log: BattleLog::new(&self.session.playback, words),
            log_pane: &self.log_pane,
            time_left: self.session.time_left(canvas.now),
            autoplay_status: self.autoplay.status(words),
            is_replay: matches!(self.session.source, Source::Replay),
            failure: self.session.failure.as_deref(),
        };
        frame.draw(canvas, area);
    }
}
