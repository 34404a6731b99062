//! An event file that a command was given, and choosing among its games.

use std::path::{Path, PathBuf};

use crate::cli::console::{CliError, Console};
use crate::formats::LocatedError;
use crate::formats::retrosheet::{self, GameText};
use crate::view::event_file;
use crate::words::{Words, text};

pub struct EventFile {
    /// `None` for the games that are built in.
    pub path: Option<PathBuf>,
    pub text: String,
}

impl EventFile {
    pub fn at(path: &Path, text: String) -> EventFile {
        EventFile {
            path: Some(path.to_owned()),
            text,
        }
    }

    pub fn built_in() -> EventFile {
        EventFile {
            path: None,
            text: retrosheet::SAMPLES.to_owned(),
        }
    }

    /// Returns the game that has this `id` or number, or every game if there is none.
    pub fn games(
        &self,
        id: Option<&str>,
        console: &Console,
    ) -> Result<Vec<GameText<'_>>, CliError> {
        let mut games = retrosheet::games(&self.text);
        let Some(id) = id else {
            return Ok(games);
        };
        let (words, shown) = (console.words, text::one_line(id));
        match (event_file::find(&games, id), &self.path) {
            (Some(index), _) => Ok(vec![games.swap_remove(index)]),
            (None, Some(_)) => Err(CliError::Message(words.no_such_game(&shown))),
            (None, None) => Err(CliError::Message(words.no_such_built_in_game(&shown))),
        }
    }

    /// Returns the file, the line, the cause and the game, on one line.
    pub fn error_in_words(&self, id: &str, error: &LocatedError, words: Words) -> String {
        let message = words.game_is_unreadable(&words.game_id(id), &words.located_error(error));
        match &self.path {
            Some(path) => format!("{}, {message}", text::path(path)),
            None => message,
        }
    }
}
