//! What every screen can reach.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::jobs::Waker;
use super::theme::Theme;
use crate::store::{
    Error, Save, SaveOutcome, SaveQueue, SettingChange, Settings, SettingsChanges, Store,
};
use crate::words::Words;

/// How long the app waits before it tries a failed save again.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// The saved settings, and what the command line and the environment made of them.
#[derive(Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub words: Words,
    pub theme: Theme,
}

/// A message that stays until the next key.
#[derive(Debug)]
pub struct Notice {
    pub text: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Information,
    Problem,
}

/// The store, the settings and the time, and the ways to save and to tell the user something.
pub struct Context {
    pub store: Store,
    pub settings: Settings,
    pub words: Words,
    pub theme: Theme,
    pub waker: Waker,
    pub notice: Option<Notice>,
    /// The time of the event that is being handled.
    pub now: Instant,
    saves: SaveQueue,
    /// When to try the failed saves again. `None` while there are none.
    retry_at: Option<Instant>,
    setting_changes: Rc<RefCell<SettingsChanges>>,
}

impl Context {
    pub fn new(store: Store, preferences: Preferences, waker: Waker, now: Instant) -> Context {
        Context {
            store: store.with_short_wait(),
            settings: preferences.settings,
            words: preferences.words,
            theme: preferences.theme,
            waker,
            notice: None,
            now,
            saves: SaveQueue::default(),
            retry_at: None,
            setting_changes: Rc::default(),
        }
    }

    /// Tells the user of something that went well.
    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            kind: NoticeKind::Information,
        });
    }

    /// Tells the user of a problem.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            kind: NoticeKind::Problem,
        });
    }

    /// Tells the user of an error of the store.
    pub fn report(&mut self, error: &Error) {
        self.warn(self.words.store_error(error));
    }

    /// Saves `item`, and tells the user if anything was unusual. Returns `None` if it failed. The
    /// app then shows that, and tries again until it works, even after the screen has closed.
    pub fn save(&mut self, item: &Rc<RefCell<impl Save + 'static>>) -> Option<SaveOutcome> {
        let was_failing = self.has_failed_saves();
        let outcome = self.saves.save(&self.store, item.clone());
        // The path is told once. After that the warning line is enough, and covers nothing.
        if !was_failing
            && let Some(message) = self.save_error().map(|error| self.words.store_error(error))
        {
            self.warn(message);
        }
        if was_failing && !self.has_failed_saves() {
            self.inform(self.words.saved_after_all());
        }
        if let Some(outcome) = &outcome {
            self.tell_of(outcome);
        }
        self.schedule_retry();
        outcome
    }

    /// Changes a setting. It holds for this run even while it cannot be saved.
    pub fn change_setting(&mut self, change: SettingChange) {
        self.settings.apply(change.clone());
        let changes = self.setting_changes.clone();
        changes.borrow_mut().0.push(change);
        self.save(&changes);
    }

    pub fn has_failed_saves(&self) -> bool {
        !self.saves.is_empty()
    }

    /// Returns why the latest save failed, as long as any is failing.
    pub fn save_error(&self) -> Option<&Error> {
        self.saves.errors().next_back()
    }

    /// Returns a message for each save that is failing.
    pub fn save_error_messages(&self) -> Vec<String> {
        let reasons = self
            .saves
            .errors()
            .map(|error| self.words.store_error(error));
        reasons
            .map(|reason| self.words.left_unsaved(&reason))
            .collect()
    }

    /// Returns when the failed saves are next tried.
    pub fn retry_at(&self) -> Option<Instant> {
        self.retry_at
    }

    /// Tries every failed save again.
    pub fn retry_saves(&mut self) {
        if !self.has_failed_saves() {
            return;
        }
        let outcomes = self.saves.retry(&self.store);
        if !self.has_failed_saves() {
            self.inform(self.words.saved_after_all());
        }
        for outcome in &outcomes {
            self.tell_of(outcome);
        }
        self.retry_at = None;
        self.schedule_retry();
    }

    fn schedule_retry(&mut self) {
        if !self.has_failed_saves() {
            self.retry_at = None;
        } else if self.retry_at.is_none() {
            self.retry_at = Some(self.now + RETRY_AFTER);
        }
    }

    fn tell_of(&mut self, outcome: &SaveOutcome) {
        if let Some(message) = self.words.save_outcome(outcome) {
            self.warn(message);
        }
    }
}
