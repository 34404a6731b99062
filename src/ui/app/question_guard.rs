//! Making sure that the answer to a question is a person's.
//!
//! A question appears only once the keyboard has been still for a moment, and takes no key until it
//! has been drawn. So neither a paste nor keys typed ahead can answer it.

use std::time::Instant;

use crate::ui::binding::{KeyHint, action_for};
use crate::ui::keys::{KEYBOARD_PAUSE, Key};

/// Decides when the question on top appears, and which keys it gets.
#[derive(Debug, Default)]
pub struct QuestionGuard {
    is_hiding: bool,
    /// Until this time, a key belongs to whatever was being typed or pasted before it.
    ignores_keys_until: Option<Instant>,
}

impl QuestionGuard {
    /// Returns the guard for a question that is opened at the time `now`.
    pub fn hiding_from(now: Instant) -> QuestionGuard {
        QuestionGuard {
            is_hiding: true,
            ignores_keys_until: Some(now + KEYBOARD_PAUSE),
        }
    }

    /// Returns whether there is a question that must not be drawn yet.
    pub fn is_hiding(&self) -> bool {
        self.is_hiding
    }

    /// Returns when the hidden question will appear, if no key comes first.
    pub fn shows_at(&self) -> Option<Instant> {
        if self.is_hiding {
            self.ignores_keys_until
        } else {
            None
        }
    }

    /// Lets the question appear in the frame that is being drawn, if the pause is over.
    pub fn show_if_due(&mut self, now: Instant) {
        if self.shows_at().is_some_and(|time| time <= now) {
            self.is_hiding = false;
        }
    }

    /// Returns whether `keys`, which arrived together, can be an answer to a question that takes
    /// `answers`. If not, the pause starts again.
    pub fn admits(&mut self, keys: &[Key], answers: &[KeyHint], now: Instant) -> bool {
        let is_too_early = self.is_hiding || self.ignores_keys_until.is_some_and(|time| now < time);
        let is_answer = match keys {
            [key] => action_for(answers, key.as_command()).is_some(),
            // Even two keys at once may be a pasted `y` and its line end.
            _ => false,
        };
        if is_too_early || !is_answer {
            self.ignores_keys_until = Some(now + KEYBOARD_PAUSE);
            return false;
        }
        true
    }
}
