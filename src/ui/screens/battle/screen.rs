//! The state of the battle screen, and what keys and the game's news do to it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::bindings::{Action, BattleKeys};
use super::draw::BattleFrame;
use super::prompt::{self, Input, Prompt};
use super::recording::{self, SharedRecordFile};
use super::source::Source;
use crate::battle::{BattleEvent, LiveEvent, LiveGame, PlayerSpec, Setup, Transcript};
use crate::battle::{online, record};
use crate::game::battle::Answer;
use crate::game::{Half, Pair, Side};
use crate::store::RecordFile;
use crate::ui::autoplay::Autoplay;
use crate::ui::binding::{Binding, action_for};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::screens::confirm::Confirm;
use crate::ui::widgets::log::LogPane;
use crate::view::battle_playback::{BattleLog, BattlePlayback, BattleView, People, Question};
use crate::view::{Seek, fresh_seed};
use crate::words::Words;

const MOST_KEYS_TYPED_AHEAD: usize = 1000;
/// The least time between two frames of the clock, so that one that has run out does not spin.
const SHORTEST_TICK: Duration = Duration::from_millis(50);

/// The screen on which a battle is watched or played.
pub struct BattleBoard {
    source: Source,
    playback: BattlePlayback,
    /// The game, while it is running.
    live: Option<LiveGame>,
    prompt: Option<Prompt>,
    /// The keys that came between an answer and the next question.
    typed_ahead: VecDeque<Key>,
    /// Why the game could not be played.
    failure: Option<String>,
    record_file: Option<SharedRecordFile>,
    /// Whether the game has gone on since it was last given to `record_file`.
    has_unrecorded_events: bool,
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
        BattleBoard {
            live: Some(live),
            ..BattleBoard::new(Source::Online, BattlePlayback::live(setup, people))
        }
    }

    /// Returns the screen of one of a league's games, which `live` is playing again.
    pub fn of_league(live: LiveGame, setup: Setup) -> BattleBoard {
        BattleBoard {
            live: Some(live),
            ..BattleBoard::new(Source::League, BattlePlayback::live(setup, People::Nobody))
        }
    }

    /// Returns the screen of a recorded game.
    pub fn replay(transcript: Transcript) -> BattleBoard {
        BattleBoard::new(Source::Replay, BattlePlayback::replay(transcript))
    }

    /// Has the game saved in `record_file` when it ends or is left.
    pub fn recorded_to(self, record_file: Option<RecordFile>) -> BattleBoard {
        BattleBoard {
            record_file: record_file.map(SharedRecordFile::new),
            ..self
        }
    }

    fn new(source: Source, playback: BattlePlayback) -> BattleBoard {
        BattleBoard {
            source,
            playback,
            live: None,
            prompt: None,
            typed_ahead: VecDeque::new(),
            failure: None,
            record_file: None,
            has_unrecorded_events: false,
            autoplay: Autoplay::default(),
            log_pane: LogPane::default(),
        }
    }

    fn setup(&self) -> Setup {
        self.playback.transcript.setup
    }

    /// Returns the time on a person's clock, which runs only online.
    fn time_left(&self, now: Instant) -> Option<Duration> {
        if !self.source.is_online() {
            return None;
        }
        let taken = now.saturating_duration_since(self.prompt.as_ref()?.asked_at);
        Some(online::CLOCK.saturating_sub(taken))
    }

    fn take_news(&mut self, context: &mut Context) {
        let Some(live) = &self.live else {
            return;
        };
        let news: Vec<LiveEvent> = live.news().collect();
        for event in news {
            // Online, whoever has not gone back to look at something sees the game as it happens.
            let follows_game = self.playback.is_being_played()
                || (self.source.is_online() && self.playback.timeline.is_at_latest());
            self.take_event(event, context);
            if follows_game {
                self.playback.timeline.catch_up();
            }
            if self.live.is_none() {
                break;
            }
        }
    }

    fn take_event(&mut self, event: LiveEvent, context: &mut Context) {
        match event {
            LiveEvent::Asks(seat, hint, asked_at) => {
                let round = self.playback.transcript.state.round;
                self.ask(Question { seat, round, hint }, asked_at);
            }
            LiveEvent::Battle(event) => self.take_battle_event(event, context),
            LiveEvent::Ended(Ok(())) => self.end_game(context),
            LiveEvent::Ended(Err(error)) => {
                self.failure = Some(context.words.battle_error(&error));
                self.end_game(context);
            }
            // These come before a game, and belong to the lobby.
            LiveEvent::TurnedAway(..) | LiveEvent::Began(..) => {}
        }
    }

    fn take_battle_event(&mut self, event: BattleEvent, context: &mut Context) {
        self.playback.record(event);
        self.has_unrecorded_events = true;
        if self.record_file.is_some() && record::is_full(&self.playback.transcript) {
            context.warn(context.words.record_is_full(record::MOST_TURNS));
            self.end_game(context);
        }
    }

    fn end_game(&mut self, context: &mut Context) {
        self.live = None;
        self.prompt = None;
        self.playback.timeline.mark_complete();
        self.save_record(context);
    }

    /// Saves the game as far as it has gone. One that never began replaces no older record.
    fn save_record(&mut self, context: &mut Context) {
        let transcript = &self.playback.transcript;
        let has_ended_properly = self.playback.timeline.is_complete() && self.failure.is_none();
        let has_begun = has_ended_properly || !transcript.turns.is_empty();
        if let Some(file) = &self.record_file
            && has_begun
            && self.has_unrecorded_events
        {
            file.save(transcript, context);
            self.has_unrecorded_events = false;
        }
    }

    fn ask(&mut self, question: Question, asked_at: Instant) {
        // A move that waits for more turns means that the person has left them to the hints.
        if self.playback.timeline.is_waiting() {
            self.answer(question.hint);
        } else {
            self.prompt = Some(Prompt::new(question, asked_at));
        }
    }

    fn answer(&mut self, answer: Answer) {
        self.prompt = None;
        self.log_pane.follow();
        if let Some(live) = &self.live {
            live.answer(answer);
        }
    }

    fn take_input(&mut self, input: Input, context: &mut Context) {
        let Some(prompt) = &mut self.prompt else {
            return;
        };
        match prompt.update(input) {
            Ok(Some(answer)) => self.answer(answer),
            Ok(None) => {}
            Err(error) => context.warn(context.words.bad_number(error)),
        }
    }

    /// Acts on the keys that were typed ahead, for as long as a question is open.
    fn press_keys_typed_ahead(&mut self, context: &mut Context) {
        while let Some(prompt) = &self.prompt
            && let Some(key) = self.typed_ahead.pop_front()
        {
            if let Some(input) = action_for(&prompt.bindings(context.words), key) {
                self.take_input(input, context);
            }
        }
    }

    fn play_on(&mut self, seek: Seek) {
        self.playback.seek(seek);
        if let Some(prompt) = &self.prompt {
            self.answer(prompt.answer.question.hint);
        }
    }

    fn skip_to_bottom(&mut self, inning: u8, context: &mut Context) {
        let Some(next_half) = self.playback.next_half() else {
            return;
        };
        let bottom = Half::bottom(inning);
        if next_half > bottom {
            context.warn(context.words.inning_is_over(inning));
        } else if next_half == bottom {
            self.playback.seek(Seek::EndOfHalf);
        } else {
            let batting = Side::Away;
            self.playback.seek(Seek::Through(Half { inning, batting }));
        }
    }

    /// Replaces this game with one between the same players.
    fn play_again(&self, setup: Setup) -> Effect {
        let Source::Local { asked } = &self.source else {
            return Effect::Stay;
        };
        let mut board = BattleBoard::local(setup, asked.clone());
        // Only the same seed may replace the record.
        if setup == self.setup() {
            board.record_file = self.record_file.clone();
        }
        Effect::replace(board)
    }
}

impl Screen for BattleBoard {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        let has_started = self.live.is_some() || self.playback.timeline.is_complete();
        if let Source::Local { asked } = &self.source
            && !has_started
        {
            let waker = context.waker.clone();
            let store = context.store.clone();
            let live = LiveGame::local(store, self.setup(), asked.clone(), move || waker.wake());
            self.live = Some(live);
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let keys = BattleKeys {
            source: &self.source,
            playback: &self.playback,
            prompt: self.prompt.as_ref(),
            autoplay: &self.autoplay,
            has_failed: self.failure.is_some(),
            words,
        };
        keys.bindings()
    }

    fn buffer_early_key(&mut self, key: Key) -> bool {
        let awaits_question = self.playback.is_being_played() && self.prompt.is_none();
        let has_room = self.typed_ahead.len() < MOST_KEYS_TYPED_AHEAD;
        if awaits_question && has_room && prompt::is_answer_key(key) {
            self.typed_ahead.push_back(key);
            return true;
        }
        false
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        if !matches!(action, Action::Scroll(_)) {
            self.log_pane.follow();
        }
        match action {
            Action::Control(control) => {
                if let Some(seek) = self.autoplay.control(control, context.now) {
                    self.playback.seek(seek);
                }
            }
            Action::PlayOn(seek) => self.play_on(seek),
            Action::SkipToBottom(inning) => self.skip_to_bottom(inning, context),
            Action::Input(input) => self.take_input(input, context),
            Action::Scroll(scroll) => self.log_pane.scroll(scroll),
            Action::KeepRecord => recording::keep(&self.playback.transcript, context)?,
            Action::Reload => return Ok(self.play_again(self.setup())),
            Action::Rematch => {
                let mut setup = self.setup();
                setup.seed = fresh_seed();
                return Ok(self.play_again(setup));
            }
            Action::Resign => {
                return Ok(Confirm::ask(context.words.resign(), |_| Ok(Effect::Back)));
            }
        }
        Ok(Effect::Stay)
    }

    fn save_before_closing(&mut self, context: &mut Context) {
        self.save_record(context);
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let Some(time_left) = self.time_left(now) else {
            return self.autoplay.deadline();
        };
        let until_next_second = Duration::from_nanos(time_left.subsec_nanos().into());
        Some(now + until_next_second.max(SHORTEST_TICK))
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.take_news(context);
        if self.autoplay.take_due_step(context.now) {
            self.playback.seek(Seek::Forward);
        }
        if self.playback.is_over() {
            self.autoplay.stop();
        }
        self.press_keys_typed_ahead(context);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let answer = self.prompt.as_ref().map(|prompt| &prompt.answer);
        let frame = BattleFrame {
            view: BattleView::new(&self.playback, answer, words),
            log: BattleLog::new(&self.playback, words),
            log_pane: &self.log_pane,
            time_left: self.time_left(canvas.now),
            autoplay_status: self.autoplay.status(words),
            is_replay: matches!(self.source, Source::Replay),
            failure: self.failure.as_deref(),
        };
        frame.draw(canvas, area);
    }
}
