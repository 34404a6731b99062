//! The games/ folder: finished games, and under unfinished/ those still being watched.
//!
//! A game's record is written once, at its first pitch. After that only a small bookmark changes.

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Serialize;

use super::disk::{self, Limit};
use super::{Error, Store, fresh_id};
use crate::formats::{classic_record, json};
use crate::game::{Cell, Game, Name, Pair, Seed, Side};

/// The record's file name, which begins with the time at which the game began.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(String);

impl GameId {
    pub fn began(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.0.split_once('-')?.0.parse().ok()?).ok()
    }
}

/// How far a game has been watched.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Bookmark {
    pub pitches: usize,
    /// After a third out: whether the board has moved on to the next half.
    pub sides_changed: bool,
    /// The stretches of pitches that the log sums up, in order.
    pub skipped: Vec<Range<usize>>,
}

/// What the history lists of a game. For an unfinished one it is the game so far.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub id: GameId,
    pub finished: bool,
    pub seed: Seed,
    pub names: Pair<Name>,
    pub cells: Pair<Vec<Cell>>,
    pub runs: Pair<u32>,
    pub hits: Pair<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamStanding {
    pub team: Name,
    pub wins: u32,
    pub ties: u32,
    pub losses: u32,
}

#[derive(Debug, Default)]
pub struct History {
    /// Unfinished games, then finished ones, each newest first.
    pub games: Vec<GameSummary>,
    pub unreadable: Vec<Error>,
}

impl History {
    /// Each team's record, most wins first.
    pub fn tallies(&self) -> Vec<TeamStanding> {
        let mut by_team = HashMap::new();
        for game in self.games.iter().filter(|game| game.finished) {
            for side in Side::BOTH {
                let blank = || TeamStanding {
                    team: game.names[side].clone(),
                    wins: 0,
                    ties: 0,
                    losses: 0,
                };
                let tally = by_team.entry(game.names[side].key()).or_insert_with(blank);
                match Side::ahead(game.runs) {
                    None => tally.ties += 1,
                    Some(winner) if winner == side => tally.wins += 1,
                    Some(_) => tally.losses += 1,
                }
            }
        }
        let mut tallies: Vec<TeamStanding> = by_team.into_values().collect();
        tallies.sort_by_cached_key(|tally| {
            (
                std::cmp::Reverse(tally.wins),
                tally.losses,
                tally.team.key(),
            )
        });
        tallies
    }
}

impl Store {
    fn games_folder(&self, finished: bool) -> PathBuf {
        let games = self.root.join("games");
        if finished {
            games
        } else {
            games.join("unfinished")
        }
    }

    fn game_path(&self, id: &GameId, finished: bool) -> PathBuf {
        self.games_folder(finished).join(format!("{}.json", id.0))
    }

    fn bookmark_path(&self, id: &GameId) -> PathBuf {
        self.game_path(id, false).with_extension("bookmark")
    }

    /// Saves the place in a game. `id` is `None` until the first call, which saves the game itself.
    pub fn save_progress(
        &self,
        id: &mut Option<GameId>,
        game: &Game,
        bookmark: &Bookmark,
    ) -> Result<(), Error> {
        let id = id.get_or_insert_with(|| GameId(fresh_id()));
        let finished = bookmark.pitches >= game.plays().len();
        if !self.game_path(id, finished).exists() {
            disk::write(
                &self.game_path(id, finished),
                &classic_record::to_text(game),
            )?;
        }
        if finished {
            self.delete_game(id, false)
        } else {
            disk::write_unsynced(&self.bookmark_path(id), &json::to_text(bookmark))
        }
    }

    pub fn delete_game(&self, id: &GameId, finished: bool) -> Result<(), Error> {
        disk::remove(&self.game_path(id, finished))?;
        disk::remove(&self.bookmark_path(id))
    }

    /// The game and how far it was watched. Losing a bookmark loses only the place.
    pub fn open_game(&self, id: &GameId, finished: bool) -> Result<(Game, Bookmark), Error> {
        let game = json::read(
            &self.game_path(id, finished),
            Limit::LARGE,
            classic_record::parse,
        )?;
        let bookmark = if finished {
            None
        } else {
            read_bookmark(&self.bookmark_path(id))?
        };
        Ok((game, bookmark.unwrap_or_default()))
    }

    /// The unfinished game that was watched last.
    pub fn game_to_continue(&self) -> Option<GameId> {
        let watched = |id: &GameId| {
            self.bookmark_path(id)
                .metadata()
                .and_then(|file| file.modified())
                .ok()
        };
        self.game_ids(false)
            .ok()?
            .into_iter()
            .max_by_key(|id| (watched(id), id.clone()))
    }

    /// Reads every record, so it belongs on a background thread.
    pub fn history(&self) -> History {
        let mut history = History::default();
        for finished in [false, true] {
            let ids = self
                .game_ids(finished)
                .map_err(|error| history.unreadable.push(error));
            for id in ids.unwrap_or_default().into_iter().rev() {
                match self.summary(id, finished) {
                    Ok(summary) => history.games.push(summary),
                    Err(error) => history.unreadable.push(error),
                }
            }
        }
        history
    }

    fn game_ids(&self, finished: bool) -> Result<Vec<GameId>, Error> {
        Ok(disk::list(&self.games_folder(finished), "json")?
            .iter()
            .map(|path| GameId(disk::stem(path)))
            .collect())
    }

    fn summary(&self, id: GameId, finished: bool) -> Result<GameSummary, Error> {
        let (game, bookmark) = self.open_game(&id, finished)?;
        let card = game.scorecard(if finished {
            game.plays().len()
        } else {
            bookmark.pitches
        });
        let lines = Pair::by_side(|side| card.line(side));
        Ok(GameSummary {
            id,
            finished,
            seed: game.seed(),
            names: game.teams().each_ref().map(|team| team.name.clone()),
            cells: lines.map(|line| line.cells.clone()),
            runs: card.runs(),
            hits: lines.map(|line| line.batting.hits),
        })
    }
}

/// Bookmarks are not synced, so a power cut can leave one empty or cut short.
fn read_bookmark(path: &Path) -> Result<Option<Bookmark>, Error> {
    let bookmark = json::read(path, Limit::SMALL, |object| {
        Ok(Bookmark {
            pitches: object.value("pitches")?,
            sides_changed: object.value("sides_changed")?,
            skipped: object.value("skipped")?,
        })
    });
    match bookmark {
        Err(error) if matches!(error.cause(), Some(super::Cause::Newer { .. })) => Err(error),
        other => Ok(other.ok()),
    }
}
