//! Keeping a battle's transcript, and writing its record however the game ends.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::signals::SignalWatch;
use crate::battle::sync::locked;
use crate::battle::{BattleEvent, Setup, Transcript, record};
use crate::cli::console::{CliError, CliResult, Console};
use crate::store::{self, RecordFile, Save, SaveOutcome, Store};
use crate::words::{Words, text};

/// How often a record that cannot be written is tried again, and the pause before each try.
const RETRIES: u32 = 3;
const RETRY_PAUSE: Duration = Duration::from_millis(500);

/// The transcript of a game that is being played, and the file that it is to be saved in.
pub struct Recorder<'a> {
    console: &'a Console,
    /// It is shared with the thread that waits for signals.
    game: Arc<Mutex<UnsavedGame>>,
    signals: SignalWatch,
}

/// A game, until its record is written.
struct UnsavedGame {
    transcript: Transcript,
    /// `None` without `--record`, and once the record has been written.
    file: Option<RecordFile>,
}

impl<'a> Recorder<'a> {
    /// Starts a transcript. With a `file`, a signal that ends the program writes the record first.
    pub fn start(
        console: &'a Console,
        setup: Setup,
        file: Option<RecordFile>,
    ) -> Result<Recorder<'a>, CliError> {
        let has_file = file.is_some();
        let transcript = Transcript::new(setup);
        let game = Arc::new(Mutex::new(UnsavedGame { transcript, file }));
        let signals = SignalWatch::default();
        if has_file {
            let game = Arc::clone(&game);
            let store = console.store.clone();
            let words = console.words;
            signals.start(move || save_on_signal(&game, &store, words))?;
        }
        Ok(Recorder {
            console,
            game,
            signals,
        })
    }

    /// Adds an event to the transcript.
    ///
    /// # Errors
    ///
    /// The record can hold no more turns, so the game must stop here.
    pub fn add(&self, event: BattleEvent) -> CliResult {
        self.signals.halt_if_ending();

        let mut game = locked(&self.game);
        game.transcript.record(event);
        if game.is_full() {
            let message = self.console.words.record_is_full(record::MOST_TURNS);
            return Err(CliError::Message(message));
        }
        Ok(())
    }

    /// Returns whether there is a record to write, and it can hold more turns.
    pub fn wants_more(&self) -> bool {
        let game = locked(&self.game);
        game.file.is_some() && !game.is_full()
    }

    /// Notes that the game was cut short. If it had no turn, no record is written.
    pub fn abandon(&self) {
        locked(&self.game).abandon();
    }

    /// Writes the record, if there is to be one.
    pub fn save(&self) -> CliResult {
        let saved = locked(&self.game).save(&self.console.store);
        if let Some(message) = self.console.words.save_outcome(&saved?) {
            self.console.eprintln(&message);
        }
        self.signals.halt_if_ending();
        Ok(())
    }

    /// Returns the transcript. Call [`Recorder::save`] first.
    pub fn into_transcript(self) -> Transcript {
        let mut game = locked(&self.game);
        let empty = Transcript::new(game.transcript.setup);
        std::mem::replace(&mut game.transcript, empty)
    }
}

impl UnsavedGame {
    fn is_full(&self) -> bool {
        self.file.is_some() && record::is_full(&self.transcript)
    }

    /// Gives up the file if no turn was played, since that is not worth an older record's place.
    fn abandon(&mut self) {
        if self.transcript.turns.is_empty() {
            self.file = None;
        }
    }

    /// Writes the record. A game cannot be played again, so a failure is tried a few times more.
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, store::Error> {
        let Some(mut file) = self.file.take() else {
            return Ok(SaveOutcome::Saved);
        };
        file.set_text(record::to_text(&self.transcript));
        for _ in 0..RETRIES {
            if let Ok(outcome) = file.save(store) {
                return Ok(outcome);
            }
            thread::sleep(RETRY_PAUSE);
        }
        file.save(store)
    }
}

/// Writes the record as far as the game went, and says anything unusual on standard error.
fn save_on_signal(game: &Mutex<UnsavedGame>, store: &Store, words: Words) {
    let mut game = locked(game);
    game.abandon();
    let message = match game.save(store) {
        Ok(outcome) => words.save_outcome(&outcome),
        Err(error) => Some(words.left_unsaved(&words.store_error(&error))),
    };
    if let Some(message) = message {
        // The terminal may be gone, and then there is nobody to tell.
        let _ = writeln!(io::stderr(), "{}", text::clean(&message));
    }
}
