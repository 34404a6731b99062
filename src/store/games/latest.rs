//! Finding the games that the user has had to do with most lately.

use std::path::{Path, PathBuf};

use super::files::{is_sheet, list_games, read_record_text};
use super::{SavedGame, SavedSheet};
use crate::formats::scoresheet;
use crate::game::real::scoresheet::Scoresheet;
use crate::store::{Error, Store, UnreadableFile};

/// A game that can be gone on with.
pub enum Unfinished {
    Watched(Box<SavedGame>),
    Scored(Box<SavedSheet>),
}

impl Unfinished {
    pub(super) fn read(path: &Path) -> Result<Unfinished, Error> {
        if is_sheet(path) {
            return Ok(Unfinished::Scored(Box::new(SavedSheet::read(path)?)));
        }
        Ok(Unfinished::Watched(Box::new(SavedGame::read(path)?)))
    }
}

/// Every finished game that was scored by a person.
#[derive(Debug, Default)]
pub struct ScoredGames {
    /// The oldest first.
    pub sheets: Vec<Scoresheet>,
    pub unreadable: Vec<UnreadableFile>,
}

impl Store {
    /// Returns the unfinished game that was watched or scored last. One that cannot be read is
    /// passed over, and the history lists it as unreadable.
    pub fn game_to_continue(&self) -> Option<Unfinished> {
        let paths = self.unfinished_paths().ok()?;
        paths.iter().find_map(|path| Unfinished::read(path).ok())
    }

    /// Returns the unfinished game that was scored last.
    pub fn sheet_to_continue(&self) -> Option<SavedSheet> {
        let paths = self.unfinished_paths().ok()?;
        let mut sheets = paths.iter().filter(|path| is_sheet(path));
        sheets.find_map(|path| SavedSheet::read(path).ok())
    }

    /// Returns the file of the game that was finished last.
    pub fn last_finished_game(&self) -> Result<Option<PathBuf>, Error> {
        let paths = list_games(&self.finished_games_folder())?.into_iter();
        Ok(paths.max_by_key(|path| path.metadata().and_then(|it| it.modified()).ok()))
    }

    pub fn scored_games(&self) -> Result<ScoredGames, Error> {
        let mut games = ScoredGames::default();
        for path in list_games(&self.finished_games_folder())? {
            if !is_sheet(&path) {
                continue;
            }
            let parse =
                |text: String| scoresheet::parse(&text).map_err(|it| Error::content(&path, it));
            match read_record_text(&path).and_then(parse) {
                Ok(history) => games.sheets.push(history.sheet().clone()),
                Err(error) => games.unreadable.push(UnreadableFile::new(&path, error)),
            }
        }
        Ok(games)
    }
}
