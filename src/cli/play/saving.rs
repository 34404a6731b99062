//! Saving a game of the line mode as it is played.

use crate::cli::console::Console;
use crate::game::AnyGame;
use crate::store::{Bookmark, Error, Save, SavedGame};

/// A game that is saved at every move. A failure never stops the game, and is said only once.
pub struct GameSaver<'a> {
    console: &'a Console,
    saved_game: SavedGame,
    /// Whether the latest save failed.
    is_failing: bool,
}

impl GameSaver<'_> {
    pub fn new(console: &Console, game: AnyGame) -> GameSaver<'_> {
        GameSaver {
            console,
            saved_game: SavedGame::new(game),
            is_failing: false,
        }
    }

    /// Saves the game at `bookmark`. It says when saving starts to fail, and when it works again.
    pub fn save_at(&mut self, bookmark: Bookmark) {
        self.saved_game.set_bookmark(bookmark);
        let was_failing = self.is_failing;
        if let Err(error) = self.try_to_save()
            && !was_failing
        {
            let words = self.console.words;
            let reason = words.store_error(&error);
            self.console.eprintln(&words.place_not_kept(&reason));
        }
    }

    /// Saves the game that an order has made of it.
    pub fn save_order(&mut self, game: AnyGame, bookmark: Bookmark) {
        self.saved_game.set_game(game);
        self.save_at(bookmark);
    }

    /// Tries a failing save for the last time, and says so if the game is left unsaved.
    pub fn finish(mut self) {
        if self.is_failing
            && let Err(error) = self.try_to_save()
        {
            let words = self.console.words;
            let reason = words.store_error(&error);
            self.console.eprintln(&words.left_unsaved(&reason));
        }
    }

    /// Saves the game, and says so if this ends a run of failures.
    fn try_to_save(&mut self) -> Result<(), Error> {
        if let Err(error) = self.saved_game.save(&self.console.store) {
            self.is_failing = true;
            return Err(error);
        }
        if self.is_failing {
            self.is_failing = false;
            self.console.eprintln(self.console.words.saved_after_all());
        }
        Ok(())
    }
}
