//! A stack of screens, and the keys that work on all of them.

use std::time::Instant;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

use super::context::Context;
use super::keys::{Binding, Key, action_for};
use super::screen::{AnyScreen, Canvas, Effect, Mode, ScreenResult, Typed};
use super::screens::Help;
use super::widgets::chrome;

#[derive(Clone, Copy)]
enum Action {
    Help,
    Back,
    Quit,
}

pub struct App {
    stack: Vec<Box<dyn AnyScreen>>,
    context: Context,
}

impl App {
    pub fn new(first: Box<dyn AnyScreen>, context: Context) -> App {
        let mut app = App {
            stack: Vec::new(),
            context,
        };
        app.carry_out(Effect::Open(first));
        app
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.stack.last()?.wakes_at()
    }

    pub fn press(&mut self, key: Key) {
        self.context.notice = None;
        let common = self.common_bindings();
        let Some(screen) = self.stack.last_mut() else {
            return;
        };
        let typing = screen.input_mode() == Mode::Typing;
        let key = if typing { key } else { key.as_command() };
        let reaction = screen.press(key, &mut self.context).unwrap_or_else(|| {
            match action_for(&common, key) {
                Some(Action::Help) => Ok(Effect::open(Help::new(
                    screen.hints(self.context.words),
                    &common,
                ))),
                Some(Action::Back) => Ok(Effect::Back),
                Some(Action::Quit) => Ok(Effect::Quit),
                None if typing => screen.on_typed(Typed::Key(key), &mut self.context),
                None => Ok(Effect::Stay),
            }
        });
        self.react(reaction);
    }

    /// Outside a text field a paste is ignored, so it can never run as keys.
    pub fn paste(&mut self, text: &str) {
        if let Some(screen) = self
            .stack
            .last_mut()
            .filter(|screen| screen.input_mode() == Mode::Typing)
        {
            self.context.notice = None;
            let reaction = screen.on_typed(Typed::Paste(text), &mut self.context);
            self.react(reaction);
        }
    }

    pub fn wake(&mut self) {
        if let Some(screen) = self.stack.last_mut() {
            let reaction = screen.on_wake(&mut self.context);
            self.react(reaction);
        }
    }

    pub fn draw(&self, frame: &mut Frame) {
        let footer_height = u16::from(frame.area().height > 2);
        let [body, footer] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(footer_height)])
                .areas(frame.area());
        let Context { words, theme, .. } = self.context;
        let mut canvas = Canvas {
            buffer: frame.buffer_mut(),
            words,
            theme,
            cursor: None,
        };
        let bottom = self
            .stack
            .iter()
            .rposition(|screen| screen.input_mode() != Mode::Popup)
            .unwrap_or(0);
        for screen in &self.stack[bottom..] {
            canvas.cursor = None;
            screen.paint(&mut canvas, body);
        }
        if let Some(screen) = self.stack.last() {
            chrome::footer(
                &mut canvas,
                footer,
                &screen.hints(words),
                &self.common_bindings(),
            );
        }
        if let Some(notice) = &self.context.notice {
            chrome::notice(&mut canvas, body, notice);
        }
        theme.apply(canvas.buffer);
        if let Some(position) = canvas.cursor {
            frame.set_cursor_position(position);
        }
    }

    fn common_bindings(&self) -> Vec<Binding<Action>> {
        let words = self.context.words;
        let back = if self.stack.len() > 1 {
            words.key_back()
        } else {
            words.key_quit()
        };
        let quit = Binding::new(Key::Ctrl('c'), Action::Quit, words.key_quit()).help_only();
        match self.stack.last().map(|screen| screen.input_mode()) {
            Some(Mode::Typing) => vec![
                Binding::new(Key::Function(1), Action::Help, words.key_help()),
                Binding::new(Key::Esc, Action::Back, back),
                quit,
            ],
            Some(Mode::Popup) => {
                vec![
                    Binding::new(Key::Esc, Action::Back, back).or(Key::Char('q'), Action::Back),
                    quit,
                ]
            }
            _ => vec![
                // 0 is there so that digits, arrows and Enter reach every command, by way of the help.
                Binding::letter('?', Action::Help, words.key_help())
                    .or(Key::Function(1), Action::Help)
                    .or(Key::Char('0'), Action::Help),
                Binding::letter('q', Action::Back, back).or(Key::Esc, Action::Back),
                quit,
            ],
        }
    }

    fn react(&mut self, reaction: ScreenResult) {
        match reaction {
            Ok(effect) => self.carry_out(effect),
            Err(error) => self.context.report(&error),
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        let mut next = Effect::Stay;
        match effect {
            Effect::Stay => return,
            Effect::Press(key) => return self.press(key),
            Effect::Open(screen) => self.stack.push(screen),
            Effect::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Effect::Back => drop(self.stack.pop()),
            Effect::BackThen(effect) => {
                self.stack.pop();
                next = *effect;
            }
            Effect::Quit => self.stack.clear(),
        }
        if let Some(screen) = self.stack.last_mut() {
            screen.on_enter(&mut self.context);
        }
        self.carry_out(next);
        // A job may have finished while its screen was covered.
        self.wake();
    }
}
