//! `box`: the box score of one game, or of every game in an event file.

use std::io;

use serde::Serialize;
use serde_json::value::RawValue;

use super::documents::BoxJson;
use super::event_file::EventFile;
use crate::battle::record::{self, Recording};
use crate::cli::args::{BoxArgs, BoxFormat};
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::retrosheet;
use crate::game::AnyGame;
use crate::store::disk;
use crate::view::Forecaster;
use crate::view::scoring::today;
use crate::view::share::{Report, html_foot, html_head};
use crate::words::text;

/// What `box --json` prints.
#[derive(Default, Serialize)]
struct BoxesJson {
    /// Each is kept as text, which is a small part of the size of its game.
    games: Vec<Box<RawValue>>,
    unreadable: Vec<UnreadableJson>,
}

#[derive(Serialize)]
struct UnreadableJson {
    id: String,
    line: Option<usize>,
    message: String,
}

pub fn box_score(console: &Console, arguments: &BoxArgs) -> CliResult {
    let words = console.words;
    let id = arguments.games.game_id.as_deref();
    let mut printer = Printer {
        console,
        format: arguments.format.unwrap_or_default(),
        forecaster: Some(Forecaster::default()),
        printed: 0,
        json: BoxesJson::default(),
    };
    let path = match (&arguments.games.record_file, id) {
        (Some(path), _) => path.clone(),
        (None, Some(_)) => return printer.print_all(&EventFile::built_in(), id),
        (None, None) => console
            .store
            .last_finished_game()?
            .ok_or_else(|| CliError::Message(words.no_finished_game().into()))?,
    };
    match record::read(&path)? {
        Recording::EventFile(text) => printer.print_all(&EventFile::at(&path, text), id),
        Recording::Battle(_) => Err(CliError::Message(words.battle_has_no_box_score().into())),
        Recording::Scoreboard(game) => {
            let own_id = disk::stem(&path);
            if let Some(id) = id.filter(|id| !id.eq_ignore_ascii_case(&own_id)) {
                return Err(CliError::Message(words.no_such_game(&text::one_line(id))));
            }
            printer.print(&own_id, &game)?;
            printer.finish()
        }
    }
}

/// Prints games one at a time, so that a whole season is never in memory.
struct Printer<'a> {
    console: &'a Console,
    format: BoxFormat,
    /// `None` if the games are to have no win chart.
    forecaster: Option<Forecaster>,
    printed: usize,
    json: BoxesJson,
}

impl Printer<'_> {
    fn print_all(mut self, file: &EventFile, id: Option<&str>) -> CliResult {
        let words = self.console.words;
        let games = file.games(id, self.console)?;
        // A chart takes twenty times as long as a box score, which tells over a whole season.
        if games.len() > 1 && self.format != BoxFormat::Html {
            self.forecaster = None;
        }
        for text in games {
            match retrosheet::read_game(&text) {
                Ok(game) => self.print(&text.id, &game.into())?,
                Err(error) => {
                    self.console
                        .eprintln(&file.error_in_words(&text.id, &error, words));
                    let (line, message) = (error.line, words.located_error(&error));
                    self.json.unreadable.push(UnreadableJson {
                        id: text.id,
                        line,
                        message,
                    });
                }
            }
        }
        if self.printed == 0 {
            return Err(CliError::Message(words.no_game_is_readable().into()));
        }
        self.finish()
    }

    fn print(&mut self, id: &str, game: &AnyGame) -> CliResult {
        let (console, words) = (self.console, self.console.words);
        self.printed += 1;
        if console.mode == OutputMode::Json {
            let json = serde_json::value::to_raw_value(&BoxJson::new(id, game));
            self.json.games.push(json.map_err(io::Error::from)?);
            return Ok(());
        }
        let mut report = || {
            let chances = self.forecaster.as_mut().and_then(|it| it.chances(game));
            Report::new(game, chances.as_ref(), words)
        };
        let gap = if self.printed == 1 { "" } else { "\n" };
        match (self.format, game) {
            (BoxFormat::Text, _) => {
                console.write_raw(&console.printable(&format!("{gap}{}", report().to_text())))
            }
            (BoxFormat::Markdown, _) => {
                console.write_raw(&console.printable(&format!("{gap}{}", report().to_markdown())))
            }
            (BoxFormat::Html, _) if self.printed == 1 => {
                let report = report();
                console.write_raw(&(html_head(&report.title, words) + &report.to_html()))
            }
            (BoxFormat::Html, _) => console.write_raw(&report().to_html()),
            (BoxFormat::Retrosheet, AnyGame::Classic(_)) => {
                Err(CliError::Message(words.classic_has_no_event_file().into()))
            }
            (BoxFormat::Retrosheet, AnyGame::Real(game)) => {
                console.write_file_text(&retrosheet::to_text(game, today()))
            }
        }
    }

    fn finish(self) -> CliResult {
        if self.console.mode == OutputMode::Json {
            return self.console.json(&self.json);
        }
        if self.format == BoxFormat::Html {
            return self.console.write_raw(html_foot());
        }
        Ok(())
    }
}
