//! One battle, watched or played.

mod bindings;
mod digits;
mod draw;
mod prompt;
mod zone;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use self::prompt::{Input, Prompt};
use super::confirm::Confirm;
use crate::battle::{LiveEvent, LiveGame, PlayerSpec, Setup, Transcript, online, record};
use crate::game::battle::{Answer, Round};
use crate::game::{Half, Pair, Side};
use crate::ui::autoplay::{Autoplay, Control};
use crate::ui::binding::{Binding, Placement, action_for};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::view::battle_playback::BattlePlayback;
use crate::view::{Seek, fresh_seed};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    GoFor(Seek),
    SkipToBottom(u8),
    Input(Input),
    Scroll(Scroll),
    Reload,
    Rematch,
    Save,
    Resign,
}

enum Source {
    /// The two players, as they were asked for.
    Local(Pair<String>),
    /// A game of a league, played again from the scripts as they were then.
    League,
    Online,
    Replay,
}

pub struct BattleBoard {
    source: Source,
    playback: BattlePlayback,
    live: Option<LiveGame>,
    /// The seats that are played at this keyboard.
    people: Pair<bool>,
    prompt: Option<Prompt>,
    /// Keys that came between an answer and the next question.
    typed_ahead: VecDeque<Key>,
    /// Why the game could not be played.
    failure: Option<String>,
    record: Option<PathBuf>,
    autoplay: Autoplay,
    log: LogPane,
}

impl BattleBoard {
    pub fn local(setup: Setup, asked: Pair<String>) -> BattleBoard {
        let people = asked
            .each_ref()
            .map(|asked| PlayerSpec::is_human_name(asked));
        BattleBoard::of(
            Source::Local(asked),
            BattlePlayback::live(setup),
            None,
            people,
        )
    }

    pub fn online(live: LiveGame, setup: Setup, people: Pair<bool>) -> BattleBoard {
        BattleBoard::of(
            Source::Online,
            BattlePlayback::live(setup),
            Some(live),
            people,
        )
    }

    pub fn of_league(live: LiveGame, setup: Setup) -> BattleBoard {
        BattleBoard::of(
            Source::League,
            BattlePlayback::live(setup),
            Some(live),
            Pair::default(),
        )
    }

    pub fn replay(transcript: Transcript) -> BattleBoard {
        BattleBoard::of(
            Source::Replay,
            BattlePlayback::replay(transcript),
            None,
            Pair::default(),
        )
    }

    pub fn recorded_to(mut self, record: Option<PathBuf>) -> BattleBoard {
        self.record = record;
        self
    }

    fn of(
        source: Source,
        playback: BattlePlayback,
        live: Option<LiveGame>,
        people: Pair<bool>,
    ) -> BattleBoard {
        let (prompt, typed_ahead, failure, record, autoplay, log) = Default::default();
        BattleBoard {
            source,
            playback,
            live,
            people,
            prompt,
            typed_ahead,
            failure,
            record,
            autoplay,
            log,
        }
    }

    fn setup(&self) -> Setup {
        self.playback.transcript.setup
    }

    /// Whether a person here is in mid-game. Afterwards they may go back through it like anyone else.
    fn is_playing(&self) -> bool {
        self.people.0.contains(&true) && !self.playback.timeline.is_complete()
    }

    /// On a person's clock, which runs only online.
    fn time_left(&self, now: Instant) -> Option<Duration> {
        let prompt = self
            .prompt
            .as_ref()
            .filter(|_| matches!(self.source, Source::Online))?;
        Some(online::CLOCK.saturating_sub(now.saturating_duration_since(prompt.asked_at)))
    }

    fn answer(&mut self, answer: Answer) {
        self.prompt = None;
        self.log.follow();
        self.live.iter().for_each(|live| live.answer(answer));
    }

    fn take(&mut self, event: LiveEvent, context: &mut Context) {
        // Online, whoever has not gone back to look at something sees the game as it happens.
        let follows = self.is_playing()
            || (matches!(self.source, Source::Online) && self.playback.timeline.is_at_latest());
        match event {
            // A person has handed this stretch to the hints.
            LiveEvent::Asks(_, hint, _) if self.playback.timeline.is_waiting() => self.answer(hint),
            LiveEvent::Asks(seat, hint, asked_at) => {
                self.prompt = Some(Prompt::new(
                    seat,
                    self.playback.transcript.state.round,
                    hint,
                    asked_at,
                ))
            }
            LiveEvent::Battle(note) => self.playback.record(note),
            LiveEvent::TurnedAway(..) | LiveEvent::Began(..) => {}
            LiveEvent::Ended(result) => {
                self.failure = result.err().map(|error| context.words.battle_error(&error));
                (self.live, self.prompt) = (None, None);
                self.playback.timeline.mark_complete();
                if let Some(path) = self.record.as_ref().filter(|_| self.failure.is_none()) {
                    record::write(path, &self.playback.transcript)
                        .unwrap_or_else(|error| context.report(&error));
                }
            }
        }
        if follows {
            self.playback.timeline.catch_up();
        }
    }

    fn skip_to_bottom(&mut self, inning: u8, context: &mut Context) {
        let Round::Zone(round) = self.playback.round() else {
            return;
        };
        let next = if round.is_over() {
            Half::FIRST
        } else {
            round.half
        };
        match Half::bottom(inning) {
            bottom if next > bottom => context.warn(context.words.inning_is_over(inning)),
            bottom if next == bottom => self.playback.seek(Seek::EndOfHalf),
            _ => self.playback.seek(Seek::Through(Half {
                inning,
                batting: Side::Away,
            })),
        }
    }

    /// Only the same seed may replace the record.
    fn again(&self, setup: Setup) -> Effect {
        let Source::Local(asked) = &self.source else {
            return Effect::Stay;
        };
        Effect::replace(
            BattleBoard::local(setup, asked.clone())
                .recorded_to(self.record.clone().filter(|_| setup == self.setup())),
        )
    }
}

/// A game that is left half way is recorded as far as it went.
impl Drop for BattleBoard {
    fn drop(&mut self) {
        if let Some(path) = self.record.as_ref().filter(|_| {
            !self.playback.timeline.is_complete() && !self.playback.transcript.turns.is_empty()
        }) {
            // The screen is gone, so there is nowhere to report a fault.
            let _ = record::write(path, &self.playback.transcript);
        }
    }
}

impl Screen for BattleBoard {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        if let (Source::Local(asked), None, false) = (
            &self.source,
            &self.live,
            self.playback.timeline.is_complete(),
        ) {
            let waker = context.waker.clone();
            self.live = Some(LiveGame::local(
                context.store.clone(),
                self.setup(),
                asked.clone(),
                move || waker.wake(),
            ));
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = if self.is_playing() {
            self.playing_bindings(words)
        } else {
            self.watching_bindings(words)
        };
        let scroll = LogPane::binding(Action::Scroll, words);
        // The arrows may be aiming.
        bindings.push(if self.is_playing() {
            scroll.captioned("PgUp/PgDn").help_only()
        } else {
            scroll
        });
        if matches!(self.source, Source::Online) && !self.playback.timeline.is_complete() {
            bindings.push(
                Binding::letter('q', Action::Resign, words.key_back())
                    .or(Key::Esc, Action::Resign)
                    .placed(Placement::First),
            );
        }
        bindings
    }

    fn buffer_early_key(&mut self, key: Key) -> bool {
        let is_input = matches!(
            key,
            Key::Char('0'..='9' | ' ') | Key::Enter | Key::Backspace
        );
        let is_early =
            is_input && self.is_playing() && self.prompt.is_none() && self.typed_ahead.len() < 1000;
        self.typed_ahead.extend(is_early.then_some(key));
        is_early
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        if !matches!(action, Action::Scroll(_)) {
            self.log.follow();
        }
        match action {
            Action::Control(control) => self
                .autoplay
                .control(control, context.now)
                .into_iter()
                .for_each(|step| self.playback.seek(step)),
            Action::GoFor(goal) => {
                self.playback.seek(goal);
                self.prompt
                    .take()
                    .into_iter()
                    .for_each(|prompt| self.answer(prompt.hint));
            }
            Action::SkipToBottom(inning) => self.skip_to_bottom(inning, context),
            Action::Input(input) => match self.prompt.as_mut().map(|prompt| prompt.update(input)) {
                Some(Ok(Some(answer))) => self.answer(answer),
                Some(Err(foul)) => context.warn(context.words.bad_number(foul)),
                _ => {}
            },
            Action::Scroll(scroll) => self.log.scroll(scroll),
            Action::Reload => return Ok(self.again(self.setup())),
            Action::Rematch => {
                return Ok(self.again(Setup {
                    seed: fresh_seed(),
                    ..self.setup()
                }));
            }
            Action::Resign => {
                return Ok(Confirm::ask(context.words.resign(), |_| Ok(Effect::Back)));
            }
            Action::Save => {
                let path = context.store.new_battle_path(self.setup().kind);
                record::write(&path, &self.playback.transcript)?;
                context.inform(context.words.recorded(&path.display().to_string()));
            }
        }
        Ok(Effect::Stay)
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let next_tick = self.time_left(now).map(|left| {
            now + Duration::from_nanos(left.subsec_nanos().into()).max(Duration::from_millis(50))
        });
        next_tick.or(self.autoplay.deadline())
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        let news: Vec<LiveEvent> = self.live.iter().flat_map(LiveGame::news).collect();
        news.into_iter().for_each(|event| self.take(event, context));
        if self.autoplay.take_due_step(context.now) {
            self.playback.seek(Seek::Forward);
        }
        if self.playback.is_over() {
            self.autoplay.stop();
        }
        while let Some(key) = self
            .prompt
            .as_ref()
            .and_then(|_| self.typed_ahead.pop_front())
        {
            action_for(&self.bindings(context.words), key)
                .map(|action| self.update(action, context))
                .transpose()?;
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_screen(canvas, area);
    }
}
