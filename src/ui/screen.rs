//! What a screen is.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::context::Context;
use super::keys::{Binding, Key, action_for};
use super::theme::Theme;
use crate::store::Error;
use crate::words::Words;

/// What a screen asks the app to do.
#[derive(Default)]
pub enum Effect {
    #[default]
    Stay,
    Open(Box<dyn AnyScreen>),
    Replace(Box<dyn AnyScreen>),
    Back,
    /// Close this screen, and let the one beneath do something.
    BackThen(Box<Effect>),
    Press(Key),
    Quit,
}

impl Effect {
    pub fn open(screen: impl Screen + 'static) -> Effect {
        Effect::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Effect {
        Effect::Replace(Box::new(screen))
    }
}

/// An error becomes a notice, and the screen stays open.
pub type ScreenResult = Result<Effect, Error>;

/// What reaches a text field.
#[derive(Clone, Copy, Debug)]
pub enum Typed<'a> {
    Key(Key),
    Paste(&'a str),
}

/// Where a screen draws.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub words: Words,
    pub theme: Theme,
    /// The terminal's own cursor, which is where an input method composes Korean.
    pub cursor: Option<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Letters are commands.
    Commands,
    /// Letters go to a text field.
    Typing,
    /// Letters and digits are all commands of a popup, drawn over the screen beneath.
    Popup,
}

pub trait Screen {
    type Action: Copy;

    /// The keys that work now, the most useful first. Help and back are added by the app.
    fn bindings(&self, words: Words) -> Vec<Binding<Self::Action>>;

    fn update(&mut self, action: Self::Action, context: &mut Context) -> ScreenResult;

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    fn mode(&self) -> Mode {
        Mode::Commands
    }

    /// Whether the screen is not ready for this key, and has kept it to press later.
    fn buffer_early_key(&mut self, _key: Key) -> bool {
        false
    }

    /// In [`Mode::Typing`], whatever no binding took.
    fn typed(&mut self, _typed: Typed, _context: &mut Context) -> ScreenResult {
        Ok(Effect::Stay)
    }

    /// The screen has come to the top, for the first time or again.
    fn enter(&mut self, _context: &mut Context) {}

    /// A job has finished, or the deadline has come.
    fn wake(&mut self, _context: &mut Context) -> ScreenResult {
        Ok(Effect::Stay)
    }

    /// `None` lets the app sleep until a key comes.
    fn deadline(&self) -> Option<Instant> {
        None
    }
}

/// A [`Screen`] with its action type hidden, so that the app can stack any of them.
pub trait AnyScreen {
    fn hints(&self, words: Words) -> Vec<Binding<()>>;
    /// `None` if the key is not bound.
    fn press(&mut self, key: Key, context: &mut Context) -> Option<ScreenResult>;
    fn paint(&self, canvas: &mut Canvas, area: Rect);
    fn input_mode(&self) -> Mode;
    fn on_typed(&mut self, typed: Typed, context: &mut Context) -> ScreenResult;
    fn on_enter(&mut self, context: &mut Context);
    fn on_wake(&mut self, context: &mut Context) -> ScreenResult;
    fn wakes_at(&self) -> Option<Instant>;
}

impl<S: Screen> AnyScreen for S {
    fn hints(&self, words: Words) -> Vec<Binding<()>> {
        self.bindings(words)
            .into_iter()
            .map(|binding| binding.map(|_| ()))
            .collect()
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<ScreenResult> {
        if self.buffer_early_key(key) {
            return Some(Ok(Effect::Stay));
        }
        action_for(&self.bindings(context.words), key).map(|action| self.update(action, context))
    }

    fn paint(&self, canvas: &mut Canvas, area: Rect) {
        self.draw(canvas, area);
    }

    fn input_mode(&self) -> Mode {
        self.mode()
    }

    fn on_typed(&mut self, typed: Typed, context: &mut Context) -> ScreenResult {
        self.typed(typed, context)
    }

    fn on_enter(&mut self, context: &mut Context) {
        self.enter(context);
    }

    fn on_wake(&mut self, context: &mut Context) -> ScreenResult {
        self.wake(context)
    }

    fn wakes_at(&self) -> Option<Instant> {
        self.deadline()
    }
}
