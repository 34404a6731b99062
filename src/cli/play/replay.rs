//! `replay`: watching a record, a scoresheet, or a game of an event file.

use std::path::Path;

use super::documents::GameJson;
use super::event_file::EventFile;
use super::game_lines::GameInLines;
use crate::battle::record::{self, Recording};
use crate::cli::args::GameFileArgs;
use crate::cli::battle;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::retrosheet::{self, GameText};
use crate::game::{AnyGame, Side};
use crate::ui::screens::{Board, RealGames};
use crate::view::event_file::{self, ListedGame};
use crate::words::text;

pub fn replay(console: &Console, arguments: &GameFileArgs) -> CliResult {
    let id = arguments.game_id.as_deref();
    let Some(path) = &arguments.record_file else {
        return replay_from(console, EventFile::built_in(), id);
    };
    if id.is_none()
        && let Some(id) = built_in_id(path)
    {
        return replay_from(console, EventFile::built_in(), Some(id));
    }
    match record::read(path)? {
        Recording::EventFile(text) => replay_from(console, EventFile::at(path, text), id),
        Recording::Battle(transcript) => battle::replay(console, *transcript),
        Recording::Scoreboard(game) if game.is_over() => show(console, *game),
        Recording::Scoreboard(_) => {
            Err(CliError::Message(console.words.still_being_scored().into()))
        }
    }
}

/// Returns `path` as text if it is no file, but the id or the number of a built-in game.
fn built_in_id(path: &Path) -> Option<&str> {
    if path.exists() {
        return None;
    }
    let id = path.to_str()?;
    event_file::find(&retrosheet::games(retrosheet::SAMPLES), id)?;
    Some(id)
}

fn show(console: &Console, game: AnyGame) -> CliResult {
    match console.mode {
        OutputMode::Screen => console.open(Board::replay(game)),
        OutputMode::Plain => GameInLines::replay(console, game).show(),
        OutputMode::Json => console.json(&GameJson::new(&game)),
    }
}

fn replay_from(console: &Console, file: EventFile, id: Option<&str>) -> CliResult {
    let words = console.words;
    let games = file.games(id, console)?;
    let chosen = match (games.as_slice(), console.mode) {
        ([only], _) => only,
        (_, OutputMode::Screen) => {
            return console.open(RealGames::new(file.path.as_deref(), &file.text));
        }
        (_, OutputMode::Json) => {
            return Err(CliError::Message(words.pick_with_game_option(games.len())));
        }
        (_, OutputMode::Plain) => match ask_which(console, &file, &games)? {
            Some(game) => game,
            None => return console.println(words.pick_with_game_option(games.len())),
        },
    };
    let game = retrosheet::read_game(chosen)
        .map_err(|error| CliError::Message(file.error_in_words(&chosen.id, &error, words)))?;
    if console.mode == OutputMode::Plain && game.source().origin().is_retrosheet() {
        console.println(retrosheet::NOTICE)?;
    }
    show(console, game.into())
}

/// Lists `games`, and asks for one until the answer is one. It is `None` if there is no answer.
fn ask_which<'a>(
    console: &Console,
    file: &EventFile,
    games: &'a [GameText<'a>],
) -> Result<Option<&'a GameText<'a>>, CliError> {
    let words = console.words;
    let number_width = games.len().to_string().len();
    for (number, game) in (1..).zip(games) {
        let ListedGame { id, about, .. } = ListedGame::new(game);
        let description = match about {
            Ok(about) => {
                let date = about.date.map(|date| date.to_string()).unwrap_or_default();
                format!(
                    "{date}  {}",
                    words.says_welcome(&about.names[Side::Away], &about.names[Side::Home])
                )
            }
            Err(error) => file.error_in_words(&id, &error, words),
        };
        console.println(format!(
            "{}  {}  {description}",
            text::right(number, number_width),
            words.game_id(&id)
        ))?;
    }
    while let Some(answer) = console
        .ask(words.which_game())?
        .filter(|answer| !answer.is_empty())
    {
        if let Some(index) = event_file::find(games, &answer) {
            return Ok(Some(&games[index]));
        }
        console.println(words.no_game_fits())?;
    }
    Ok(None)
}
