//! What the history lists of one game.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::files::{is_sheet, read_record_text};
use super::{Bookmark, GameStatus, SavedGame, Unfinished};
use crate::formats::record;
use crate::game::real::{BoxScore, Origin};
use crate::game::{AnyGame, Cell, Half, Name, Pair, Rules};
use crate::store::Error;
use crate::store::disk::{self, Fingerprint};

/// What the history lists of a game. For an unfinished one it is the game so far.
#[derive(Clone, Debug)]
pub struct GameSummary {
    pub status: GameStatus,
    pub began: Option<Timestamp>,
    pub rules: Rules,
    pub origin: Origin,
    pub names: Pair<Name>,
    pub cells: Pair<Vec<Cell>>,
    pub runs: Pair<u32>,
    pub hits: Pair<u32>,
    /// `None` under the classic rules, which have no errors.
    pub errors: Option<Pair<u32>>,
    /// The half that the game has reached.
    pub half: Half,
    pub(super) path: PathBuf,
    /// Other files that hold the same game. Release 0.1 wrote one each time that it was played.
    pub(super) copies: Vec<PathBuf>,
    pub(super) fingerprint: Fingerprint,
}

/// The line score of a game so far.
struct Figures {
    cells: Pair<Vec<Cell>>,
    runs: Pair<u32>,
    hits: Pair<u32>,
    errors: Option<Pair<u32>>,
}

impl Figures {
    fn new(game: &AnyGame, steps: usize) -> Figures {
        match game {
            AnyGame::Classic(game) => {
                let card = game.scorecard(steps);
                Figures {
                    cells: Pair::by_side(|side| card.line(side).cells.clone()),
                    runs: card.runs(),
                    hits: Pair::by_side(|side| card.line(side).batting.hits),
                    errors: None,
                }
            }
            AnyGame::Real(game) => {
                let teams = BoxScore::new(game.book(), steps).teams;
                Figures {
                    runs: teams.each_ref().map(|team| team.batting.runs),
                    hits: teams.each_ref().map(|team| team.batting.hits),
                    errors: Some(teams.each_ref().map(|team| team.errors.len() as u32)),
                    cells: teams.map(|team| team.cells),
                }
            }
        }
    }
}

impl GameSummary {
    pub(super) fn read(path: &Path, status: GameStatus) -> Result<GameSummary, Error> {
        if status == GameStatus::Unfinished && !is_sheet(path) {
            let saved = SavedGame::read(path)?;
            let summary =
                GameSummary::new(path, saved.fingerprint(), saved.game(), saved.bookmark());
            return Ok(GameSummary { status, ..summary });
        }
        let text = read_record_text(path)?;
        let game = record::parse(&text).map_err(|error| Error::content(path, error))?;
        let end = Bookmark {
            pitches: game.steps(),
            sides_changed: status == GameStatus::Unfinished,
            ..Bookmark::default()
        };
        let summary = GameSummary::new(path, Fingerprint::of(text), &game, &end);
        Ok(GameSummary { status, ..summary })
    }

    /// Sums up `game` as far as `place`, as a finished game.
    fn new(path: &Path, fingerprint: Fingerprint, game: &AnyGame, place: &Bookmark) -> GameSummary {
        let figures = Figures::new(game, place.pitches);
        GameSummary {
            status: GameStatus::Finished,
            began: time_in_name(path),
            rules: game.rules(),
            origin: game.origin(),
            names: game.names().map(Name::clone),
            cells: figures.cells,
            runs: figures.runs,
            hits: figures.hits,
            errors: figures.errors,
            half: half_at(game, place),
            path: path.to_owned(),
            copies: Vec::new(),
            fingerprint,
        }
    }

    /// Reads the whole game, to replay it.
    pub fn read_game(&self) -> Result<AnyGame, Error> {
        record::parse(&read_record_text(&self.path)?)
            .map_err(|error| Error::content(&self.path, error))
    }

    /// Reads the game to go on with it: to watch the rest, or to add to its scoresheet.
    pub fn read_unfinished(&self) -> Result<Unfinished, Error> {
        Unfinished::read(&self.path)
    }

    pub fn is_scoresheet(&self) -> bool {
        is_sheet(&self.path)
    }
}

/// Returns the half that the board shows at `place`.
fn half_at(game: &AnyGame, place: &Bookmark) -> Half {
    // The half of the last pitch is the half that the game stood in just before it.
    let steps = if place.sides_changed {
        place.pitches
    } else {
        place.pitches.saturating_sub(1)
    };
    match game {
        AnyGame::Classic(game) => game.situation(steps).half(),
        AnyGame::Real(game) => game.book().situation(steps).half(),
    }
}

/// Returns the time at which a game began, which its file's name starts with.
fn time_in_name(path: &Path) -> Option<Timestamp> {
    let name = disk::stem(path);
    let (milliseconds, _) = name.split_once('-')?;
    Timestamp::from_millisecond(milliseconds.parse().ok()?).ok()
}
