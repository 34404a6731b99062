//! The list of all games, finished or not.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use super::files::{list_games, read_record_text, remove_unfinished};
use super::{GameStatus, GameSummary};
use crate::store::disk::{self, Fingerprint};
use crate::store::{DiskError, Error, Store, UnreadableFile};

/// Every stored game, each once.
#[derive(Debug, Default)]
pub struct History {
    /// Unfinished games and then finished ones, each newest first.
    pub games: Vec<GameSummary>,
    pub unreadable: Vec<UnreadableFile>,
}

impl History {
    /// Adds the games at `paths`. Of the copies of one game, the first is the one that is shown.
    fn add(&mut self, paths: Vec<PathBuf>, status: GameStatus, is_cancelled: &dyn Fn() -> bool) {
        let mut games: Vec<GameSummary> = Vec::new();
        let mut index_of_game: HashMap<Fingerprint, usize> = HashMap::new();
        for path in paths {
            if is_cancelled() {
                return;
            }
            match GameSummary::read(&path, status) {
                Ok(summary) => match index_of_game.get(&summary.fingerprint) {
                    Some(&index) => games[index].copies.push(path),
                    None => {
                        index_of_game.insert(summary.fingerprint, games.len());
                        games.push(summary);
                    }
                },
                // Another window has finished or deleted it meanwhile.
                Err(error) if error.is_not_found() => {}
                Err(error) => self.unreadable.push(UnreadableFile::new(&path, error)),
            }
        }
        games.sort_by_key(|game| Reverse(game.began));
        self.games.extend(games);
    }
}

impl Store {
    /// Reads every record, so it belongs on a background thread. Once `is_cancelled` says so, it
    /// returns with what it has.
    pub fn history(&self, is_cancelled: &dyn Fn() -> bool) -> History {
        let mut history = History::default();
        match self.unfinished_paths() {
            Ok(paths) => history.add(paths, GameStatus::Unfinished, is_cancelled),
            Err(error) => history
                .unreadable
                .push(UnreadableFile::new(&self.unfinished_games_folder(), error)),
        }
        let folder = self.finished_games_folder();
        match list_games(&folder) {
            Ok(mut paths) => {
                paths.reverse();
                history.add(paths, GameStatus::Finished, is_cancelled);
            }
            Err(error) => history.unreadable.push(UnreadableFile::new(&folder, error)),
        }
        history
    }

    /// Returns the games that ended last, newest first. It reads no more than `count` records, and
    /// leaves out any that cannot be read.
    pub fn latest_results(&self, count: usize) -> Vec<GameSummary> {
        let paths = list_games(&self.finished_games_folder()).unwrap_or_default();
        let mut history = History::default();
        history.add(
            paths.into_iter().rev().take(count).collect(),
            GameStatus::Finished,
            &|| false,
        );
        history.games
    }

    /// Deletes a game, with every copy of it.
    pub fn delete_game(&self, game: &GameSummary) -> Result<(), Error> {
        let _lock = self.lock()?;
        for path in game.copies.iter().chain([&game.path]) {
            let is_same_game = match read_record_text(path) {
                Ok(text) => Fingerprint::of(text) == game.fingerprint,
                Err(error) if error.is_not_found() => continue,
                Err(error) => return Err(error),
            };
            if !is_same_game {
                return Err(DiskError::Changed.at(path));
            }
            match game.status {
                GameStatus::Unfinished => remove_unfinished(path)?,
                GameStatus::Finished => disk::remove(path)?,
            }
        }
        Ok(())
    }
}
