//! `almanac`: finding the built-in teams.

use serde::Serialize;

use super::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::almanac::{self, Entry, Found};
use crate::game::Name;
use crate::words::{Words, text};

/// What `almanac --json` prints.
#[derive(Serialize)]
struct AlmanacJson<'a> {
    teams: Vec<EntryJson<'a>>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    name: &'a Name,
    year: u16,
    code: &'a str,
    league: &'a str,
    wins: u32,
    losses: u32,
    games: u32,
    runs: u32,
    runs_allowed: u32,
}

impl EntryJson<'_> {
    fn new(entry: &Entry) -> EntryJson<'_> {
        EntryJson {
            name: &entry.name,
            year: entry.year,
            code: &entry.code,
            league: entry.league.abbreviation(),
            wins: entry.wins,
            losses: entry.losses,
            games: entry.games,
            runs: entry.runs,
            runs_allowed: entry.runs_allowed,
        }
    }
}

/// Runs `almanac`.
pub fn run(console: &Console, search_words: &[String]) -> CliResult {
    let asked = search_words.join(" ");
    let entries = almanac::search(&asked);
    if console.mode == OutputMode::Json {
        let teams = entries.into_iter().map(EntryJson::new).collect();
        return console.json(&AlmanacJson { teams });
    }
    if entries.is_empty() {
        return Err(CliError::Message(no_match(&asked, console.words)));
    }
    let table = table(&entries, console.words).join("\n");
    console.println(format!("{table}\n\n{}", almanac::NOTICE))
}

fn table(entries: &[&Entry], words: Words) -> Vec<String> {
    // Only the record is aligned right.
    const LEFT_ALIGNED: usize = 3;

    let headings = [
        words.team_name(),
        words.table_code(),
        words.table_league(),
        words.table_wins(),
        words.table_losses(),
    ];
    let mut rows = vec![headings.map(str::to_owned).to_vec()];
    for entry in entries {
        rows.push(vec![
            entry.name.to_string(),
            entry.code.clone(),
            entry.league.abbreviation().to_owned(),
            entry.wins.to_string(),
            entry.losses.to_string(),
        ]);
    }
    text::table(&rows, LEFT_ALIGNED)
}

/// Returns the message for words that fit no team, with any teams that come close.
fn no_match(asked: &str, words: Words) -> String {
    let mut lines = vec![words.no_built_in_team(asked)];
    if let Found::None { nearest } = almanac::find(asked) {
        let names: Vec<Name> = nearest.iter().map(|entry| entry.name.clone()).collect();
        lines.extend(words.suggested_teams(&names));
    }
    lines.join("\n")
}
