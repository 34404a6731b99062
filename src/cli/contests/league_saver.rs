//! Saving a league that is played without the full screen.

use crate::battle::league::{League, StateFile};
use crate::cli::console::Console;
use crate::store::{Durability, Error, Save, SaveOutcome};

/// A league's state file, and what the user has been told about saving it.
pub struct LeagueSaver<'a> {
    console: &'a Console,
    /// `None` without `--state`. Every save then succeeds, and does nothing.
    state_file: Option<StateFile>,
    /// Whether the user was last told that saving fails.
    is_failing: bool,
}

impl LeagueSaver<'_> {
    pub fn new(console: &Console, state_file: Option<StateFile>) -> LeagueSaver<'_> {
        LeagueSaver {
            console,
            state_file,
            is_failing: false,
        }
    }

    /// Saves a league that goes on, and returns what the user must be told, if anything.
    ///
    /// A failure stops nothing, since the next save writes all the results again. A run of
    /// failures is told once.
    pub fn save_so_far(&mut self, league: &League) -> Option<String> {
        let error = match self.save(league) {
            Ok(outcome) => return self.news_of_success(&outcome),
            Err(error) => error,
        };
        if self.is_failing {
            return None;
        }
        self.is_failing = true;
        let words = self.console.words;
        Some(words.save_is_failing(&words.store_error(&error)))
    }

    /// Saves for the last time, and tells the user of an unusual success.
    pub fn save_at_end(mut self, league: &League) -> Result<(), Error> {
        let outcome = self.save(league)?;
        if let Some(message) = self.news_of_success(&outcome) {
            self.console.eprintln(&message);
        }
        Ok(())
    }

    fn save(&mut self, league: &League) -> Result<SaveOutcome, Error> {
        let Some(state_file) = &mut self.state_file else {
            return Ok(SaveOutcome::Saved);
        };
        state_file.set_results(league.results().clone(), Durability::Synced);
        state_file.save(&self.console.store)
    }

    /// Returns what there is to say of a save that worked: that it went to another file, or that
    /// it ends a run of failures.
    fn news_of_success(&mut self, outcome: &SaveOutcome) -> Option<String> {
        let words = self.console.words;
        let was_failing = self.is_failing;
        self.is_failing = false;
        if was_failing && *outcome == SaveOutcome::Saved {
            return Some(words.saved_after_all().to_owned());
        }
        words.save_outcome(outcome)
    }
}
