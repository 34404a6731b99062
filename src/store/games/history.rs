//! The list of all games, finished or not.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::files::{read_record_text, remove_unfinished};
use super::{GameStatus, SavedGame};
use crate::formats::{SizeLimit, classic_record};
use crate::game::{Cell, Game, Half, Name, Pair, Seed};
use crate::store::disk::{self, Fingerprint};
use crate::store::{DiskError, Error, Store, UnreadableFile};

/// What the history lists of a game. For an unfinished one it is the game so far.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub status: GameStatus,
    pub began: Option<Timestamp>,
    pub seed: Seed,
    pub names: Pair<Name>,
    pub cells: Pair<Vec<Cell>>,
    pub runs: Pair<u32>,
    pub hits: Pair<u32>,
    /// The half that the game has reached.
    pub half: Half,
    path: PathBuf,
    /// Other files that hold the same game. Release 0.1 wrote one each time that it was played.
    copies: Vec<PathBuf>,
    fingerprint: Fingerprint,
}

impl GameSummary {
    fn read(path: &Path, status: GameStatus) -> Result<GameSummary, Error> {
        match status {
            GameStatus::Unfinished => {
                let saved = SavedGame::read(path)?;
                let bookmark = saved.bookmark();
                let game = saved.game();
                let mut summary =
                    GameSummary::new(path, saved.fingerprint(), game, bookmark.pitches);
                summary.status = GameStatus::Unfinished;
                if bookmark.sides_changed {
                    summary.half = game.situation(bookmark.pitches).half();
                }
                Ok(summary)
            }
            GameStatus::Finished => {
                let text = read_record_text(path)?;
                let game =
                    classic_record::parse(&text).map_err(|error| Error::content(path, error))?;
                Ok(GameSummary::new(
                    path,
                    Fingerprint::of(text),
                    &game,
                    game.plays().len(),
                ))
            }
        }
    }

    /// Sums up the first `pitches` of `game` as a finished game.
    fn new(path: &Path, fingerprint: Fingerprint, game: &Game, pitches: usize) -> GameSummary {
        let card = game.scorecard(pitches);
        GameSummary {
            status: GameStatus::Finished,
            began: time_in_name(path),
            seed: game.seed(),
            names: game.teams().each_ref().map(|team| team.name.clone()),
            cells: Pair::by_side(|side| card.line(side).cells.clone()),
            runs: card.runs(),
            hits: Pair::by_side(|side| card.line(side).batting.hits),
            // The half of the last pitch is the half that the game stood in just before it.
            half: game.situation(pitches.saturating_sub(1)).half(),
            path: path.to_owned(),
            copies: Vec::new(),
            fingerprint,
        }
    }

    /// Reads the whole game, to replay it.
    pub fn read_game(&self) -> Result<Game, Error> {
        disk::parse_file(&self.path, SizeLimit::LARGE, classic_record::parse)
    }

    /// Reads an unfinished game with its place, to go on with it.
    pub fn read_unfinished(&self) -> Result<SavedGame, Error> {
        SavedGame::read(&self.path)
    }
}

/// Returns the time at which a game began, which its file's name starts with.
fn time_in_name(path: &Path) -> Option<Timestamp> {
    let name = disk::stem(path);
    let (milliseconds, _) = name.split_once('-')?;
    Timestamp::from_millisecond(milliseconds.parse().ok()?).ok()
}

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
        match disk::list(&folder, "json") {
            Ok(mut paths) => {
                paths.reverse();
                history.add(paths, GameStatus::Finished, is_cancelled);
            }
            Err(error) => history.unreadable.push(UnreadableFile::new(&folder, error)),
        }
        history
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
