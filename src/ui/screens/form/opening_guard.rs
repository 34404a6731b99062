//! Keeping a stray paste out of the team that it happens to open.
//!
//! A terminal may send a paste as plain keys. On the list of teams, the `E` of `Eddie` or the end
//! of a row then opens the chosen team, and the rest would be typed over its batters.

use std::time::Instant;

use crate::ui::keys::KEYBOARD_PAUSE;

/// Notices the keys that follow the one that opened the form without a pause.
#[derive(Default)]
pub struct OpeningGuard {
    /// `None` once the keyboard has been still, or if there is nothing to guard.
    ends_at: Option<Instant>,
}

impl OpeningGuard {
    /// Returns the guard of a form that a key opens at the time `now`.
    pub fn opened_at(now: Instant) -> OpeningGuard {
        OpeningGuard {
            ends_at: Some(now + KEYBOARD_PAUSE),
        }
    }

    /// Returns when the guard will end, if no key comes first.
    pub fn ends_at(&self) -> Option<Instant> {
        self.ends_at
    }

    /// Ends the guard if the pause is over at the time `now`.
    pub fn end_if_due(&mut self, now: Instant) {
        if self.ends_at.is_some_and(|time| time <= now) {
            self.ends_at = None;
        }
    }

    /// Notes that a key came at the time `now`. One that is too early starts the pause again.
    pub fn note_key(&mut self, now: Instant) {
        self.end_if_due(now);
        if self.ends_at.is_some() {
            self.ends_at = Some(now + KEYBOARD_PAUSE);
        }
    }

    /// Returns whether there has been a pause, so that the keys since are meant for the form.
    pub fn admits_keys(&self) -> bool {
        self.ends_at.is_none()
    }
}
