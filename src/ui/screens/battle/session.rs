//! A battle as it goes on: the game's news, a person's answers, and the record.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::prompt::{self, Input, Prompt};
use super::recording::SharedRecordFile;
use super::rematch::Rematch;
use super::source::Source;
use crate::battle::{BattleEvent, LiveEvent, LiveGame, People, Setup, online, record};
use crate::game::battle::Answer;
use crate::ui::binding::action_for;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::view::Seek;
use crate::view::battle_playback::{BattlePlayback, Question};

const MOST_KEYS_TYPED_AHEAD: usize = 1000;

/// One battle, from before its first turn until its screen closes.
pub struct BattleSession {
    pub source: Source,
    pub playback: BattlePlayback,
    /// The game, while it is running.
    pub live: Option<LiveGame>,
    pub prompt: Option<Prompt>,
    pub rematch: Rematch,
    /// Why the game could not be played.
    pub failure: Option<String>,
    pub record_file: Option<SharedRecordFile>,
    /// Whether the game has gone on since it was last given to `record_file`.
    has_unrecorded_events: bool,
    /// The keys that came between an answer and the next question.
    typed_ahead: VecDeque<Key>,
}

impl BattleSession {
    pub fn new(source: Source, playback: BattlePlayback) -> BattleSession {
        BattleSession {
            source,
            playback,
            live: None,
            prompt: None,
            rematch: Rematch::Impossible,
            failure: None,
            record_file: None,
            has_unrecorded_events: false,
            typed_ahead: VecDeque::new(),
        }
    }

    /// Starts the game, if it is a local one that has not been started.
    pub fn start(&mut self, context: &Context) {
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

    /// Keeps `key` if it answers a question that has not come yet. Returns whether it did.
    pub fn keep_if_typed_ahead(&mut self, key: Key) -> bool {
        let awaits_question = self.playback.is_being_played() && self.prompt.is_none();
        let has_room = self.typed_ahead.len() < MOST_KEYS_TYPED_AHEAD;
        if awaits_question && has_room && prompt::is_answer_key(key) {
            self.typed_ahead.push_back(key);
            return true;
        }
        false
    }

    pub fn setup(&self) -> Setup {
        self.playback.transcript.setup
    }

    /// Returns the time on a person's clock, which runs only online.
    pub fn time_left(&self, now: Instant) -> Option<Duration> {
        if !self.source.is_online() {
            return None;
        }
        let taken = now.saturating_duration_since(self.prompt.as_ref()?.asked_at);
        Some(online::CLOCK.saturating_sub(taken))
    }

    /// Takes in all that the game has sent since it was last asked. If an online rematch has begun,
    /// it stops there, and returns that game's setup and people.
    pub fn take_news(&mut self, context: &mut Context) -> Option<(Setup, People)> {
        let mut news = Vec::new();
        let mut next_game = None;
        for event in self.live.as_ref()?.news() {
            if let LiveEvent::Began(setup, people) = event {
                next_game = Some((setup, people));
                break;
            }
            news.push(event);
        }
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
        next_game
    }

    /// Asks the other side of an online game for a rematch, or accepts theirs.
    pub fn ask_for_rematch(&mut self) {
        if let Some(live) = &self.live {
            live.ask_for_rematch();
            self.rematch = Rematch::AskedHere;
        }
    }

    fn take_event(&mut self, event: LiveEvent, context: &mut Context) {
        match event {
            LiveEvent::Asks(seat, hint, asked_at) => {
                let round = self.playback.transcript.state.round;
                self.ask(Question { seat, round, hint }, asked_at);
            }
            LiveEvent::Battle(event) => self.take_battle_event(event, context),
            LiveEvent::AwaitsRematch => {
                self.rematch = Rematch::Possible;
                self.show_result(context);
            }
            LiveEvent::PeerWantsRematch if self.rematch == Rematch::Possible => {
                self.rematch = Rematch::AskedByPeer;
            }
            LiveEvent::Ended(Ok(())) => {
                if self.rematch != Rematch::Impossible {
                    context.inform(context.words.peer_has_left());
                }
                self.end_game(context);
            }
            LiveEvent::Ended(Err(error)) => {
                self.failure = Some(context.words.battle_error(&error));
                self.end_game(context);
            }
            LiveEvent::TurnedAway(..) | LiveEvent::Began(..) | LiveEvent::PeerWantsRematch => {}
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
        self.rematch = Rematch::Impossible;
        self.show_result(context);
    }

    fn show_result(&mut self, context: &mut Context) {
        self.prompt = None;
        self.playback.mark_complete();
        self.save_record(context);
    }

    /// Saves the game as far as it has gone. One that never began replaces no older record.
    pub fn save_record(&mut self, context: &mut Context) {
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
            self.prompt = Some(Prompt::new(question, self.playback.people, asked_at));
        }
    }

    fn answer(&mut self, answer: Answer) {
        self.prompt = None;
        if let Some(live) = &self.live {
            live.answer(answer);
        }
    }

    /// Acts on a key that goes towards a person's answer.
    pub fn take_input(&mut self, input: Input, context: &mut Context) {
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
    pub fn press_keys_typed_ahead(&mut self, context: &mut Context) {
        while let Some(prompt) = &self.prompt
            && let Some(key) = self.typed_ahead.pop_front()
        {
            if let Some(input) = action_for(&prompt.bindings(context.words), key) {
                self.take_input(input, context);
            }
        }
    }

    /// Moves forward, and answers a person's questions on the way with their hints.
    pub fn play_on(&mut self, seek: Seek) {
        self.playback.seek(seek);
        if let Some(prompt) = &self.prompt {
            self.answer(prompt.answer.question.hint);
        }
    }
}
