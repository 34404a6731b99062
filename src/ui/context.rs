//! What every screen can reach.

use super::jobs::Waker;
use super::theme::Theme;
use crate::store::{Error, Settings, Store};
use crate::words::Words;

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
    pub is_problem: bool,
}

pub struct Context {
    pub store: Store,
    pub settings: Settings,
    pub words: Words,
    pub theme: Theme,
    pub waker: Waker,
    pub notice: Option<Notice>,
}

impl Context {
    pub fn new(
        store: Store,
        Preferences {
            settings,
            words,
            theme,
        }: Preferences,
        waker: Waker,
    ) -> Context {
        Context {
            store,
            settings,
            words,
            theme,
            waker,
            notice: None,
        }
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_problem: false,
        });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            is_problem: true,
        });
    }

    pub fn report(&mut self, error: &Error) {
        self.warn(self.words.store_error(error));
    }

    /// The change holds for this run even if it cannot be saved.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        if let Err(error) = self.store.change_settings(change) {
            self.report(&error);
        }
    }
}
