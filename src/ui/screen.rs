//! What a screen is.

use std::time::Instant;

use ratatui::layout::Rect;

use super::binding::{self, Binding, KeyHint};
use super::canvas::Canvas;
use super::context::Context;
use super::keys::Key;
use super::mouse::Spot;
use crate::store::Error;
use crate::words::Words;

/// What a screen asks the app to do.
pub enum Effect {
    Stay,
    /// Open a screen over this one.
    Open(Box<dyn AnyScreen>),
    /// Open a screen in place of this one.
    Replace(Box<dyn AnyScreen>),
    /// Close this screen.
    Back,
    /// Close this screen, and carry out an effect for the one beneath.
    BackThen(Box<Effect>),
    /// Close the popups over this screen, because what they say is no longer true.
    ClosePopups,
    /// Act as if this key had been pressed.
    Press(Key),
    Quit,
    /// Quit even though something could not be saved.
    QuitUnsaved,
}

impl Effect {
    pub fn open(screen: impl Screen + 'static) -> Effect {
        Effect::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Effect {
        Effect::Replace(Box::new(screen))
    }
}

/// What a screen returns to the app. An error becomes a notice, and the screen stays open.
pub type ScreenResult = Result<Effect, Error>;

/// What reaches a text field.
#[derive(Clone, Copy, Debug)]
pub enum Typed<'a> {
    Key(Key),
    Paste(&'a str),
}

/// How a screen takes keys, and whether it covers the screen beneath.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Letters are commands.
    Commands,
    /// The same, for someone who types them quickly. Letters that arrive together are never taken
    /// for a paste, and a Hangul syllable is the keys that made it.
    QuickCommands,
    /// Letters go to a text field.
    Typing,
    /// A box over the screen beneath, whose letters go to a text field.
    TypingPopup,
    /// A box over the screen beneath, whose letters are commands.
    Popup,
    /// A popup that takes a key only if it can be a person's answer, and never a paste.
    Question,
}

impl Mode {
    pub fn is_popup(self) -> bool {
        matches!(self, Mode::Popup | Mode::TypingPopup | Mode::Question)
    }

    pub fn is_typing(self) -> bool {
        matches!(self, Mode::Typing | Mode::TypingPopup)
    }
}

/// One screen of the app. It reads the time from its context or canvas, and never from the clock,
/// so that tests can set the time.
pub trait Screen {
    /// What this screen's keys do.
    type Action: Copy
    where
        Self: Sized;

    /// Returns the keys that work now. The app adds those for help and for going back.
    fn bindings(&self, words: Words) -> Vec<Binding<Self::Action>>
    where
        Self: Sized;

    /// Carries out the action of a key.
    fn update(&mut self, action: Self::Action, context: &mut Context) -> ScreenResult
    where
        Self: Sized;

    /// Returns the action that a click on `spot` stands for.
    fn action_at(&self, _spot: Spot) -> Option<Self::Action>
    where
        Self: Sized,
    {
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect);

    /// Returns whether the screen takes the footer's row too.
    fn fills_the_window(&self) -> bool {
        false
    }

    /// Brings whatever is moving to its end. It runs before each key and each click.
    fn finish_motion(&mut self) {}

    /// Returns whether the result of a play is being held back. A notice could give it away.
    fn is_play_under_way(&self) -> bool {
        false
    }

    fn mode(&self) -> Mode {
        Mode::Commands
    }

    /// Keeps a key that the screen is not ready for, to act on it later. Returns whether it did.
    fn buffer_early_key(&mut self, _key: Key) -> bool {
        false
    }

    /// Takes a key that no binding took, and in [`Mode::Typing`] a paste.
    fn typed(&mut self, _typed: Typed, _context: &mut Context) -> ScreenResult {
        Ok(Effect::Stay)
    }

    /// Runs when the screen comes to the top, for the first time or again, and when saves that had
    /// failed have reached the disk.
    fn enter(&mut self, _context: &mut Context) {}

    /// Saves whatever is not saved yet. It runs before the screen closes or the app quits, and may
    /// run again, since the user can decide not to quit.
    fn save_before_closing(&mut self, _context: &mut Context) {}

    /// Runs when a job has news or a deadline has come, even if another screen covers this one.
    fn wake(&mut self, _context: &mut Context) -> ScreenResult {
        Ok(Effect::Stay)
    }

    /// Returns when the screen must be woken. `None` lets the app sleep until a key comes.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }
}

/// A [`Screen`] with its action type hidden, so that the app can stack screens of every type.
pub trait AnyScreen: Screen {
    /// Returns the screen's bindings for the footer and the help.
    fn hints(&self, words: Words) -> Vec<KeyHint>;

    /// Carries out the action of `key`. Returns `None` if the key is not bound.
    fn press(&mut self, key: Key, context: &mut Context) -> Option<ScreenResult>;

    /// Carries out the action of a click on `spot`.
    fn click(&mut self, spot: Spot, context: &mut Context) -> ScreenResult;
}

impl<S: Screen> AnyScreen for S {
    fn hints(&self, words: Words) -> Vec<KeyHint> {
        binding::hints(self.bindings(words))
    }

    fn press(&mut self, key: Key, context: &mut Context) -> Option<ScreenResult> {
        if self.buffer_early_key(key) {
            return Some(Ok(Effect::Stay));
        }
        let action = binding::action_for(&self.bindings(context.words), key)?;
        Some(self.update(action, context))
    }

    fn click(&mut self, spot: Spot, context: &mut Context) -> ScreenResult {
        match self.action_at(spot) {
            Some(action) => self.update(action, context),
            None => Ok(Effect::Stay),
        }
    }
}
