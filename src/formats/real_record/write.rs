//! Writing a record, with a line for each player and for each batter's turn.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value};

use crate::formats::json::{self, OneLine};
use crate::formats::notation;
use crate::formats::record_kind::RecordKind;
use crate::formats::scoresheet;
use crate::formats::team_file::TeamFile;
use crate::game::real::scoresheet::Scoresheet;
use crate::game::real::{Game, Lineup, Scorebook, Source};
use crate::game::roster::Roster;
use crate::game::{Innings, Pair, Seed, Side};

/// There is no version 1. A release that lacks this kind of record advises an upgrade only for a
/// version above 1.
const VERSION: u64 = 2;

#[derive(Serialize)]
struct RecordJson<'a> {
    kind: RecordKind,
    seed: Seed,
    innings: Innings,
    extras: String,
    away: RosterJson,
    home: RosterJson,
    lineups: Pair<OneLine<&'a Lineup>>,
    events: Vec<String>,
    runs: OneLine<Pair<u32>>,
}

/// Returns the text of the record of `game`. For one that was really played, that is a scoresheet.
pub fn to_text(game: &Game) -> String {
    let Source::Dice { seed, rosters } = game.source() else {
        return scoresheet::first_line(&Scoresheet::of_game(game));
    };
    let record = RecordJson {
        kind: RecordKind::Real,
        seed: *seed,
        innings: game.format().innings,
        extras: game.format().extras.to_string(),
        away: RosterJson::new(&rosters[Side::Away]),
        home: RosterJson::new(&rosters[Side::Home]),
        lineups: game.book().starters().each_ref().map(OneLine),
        events: lines_of_events(game.book()),
        runs: OneLine(game.final_runs()),
    };
    json::to_text(VERSION, &record)
}

/// Returns the words of all the events. A line ends with a batter's turn, or with a half inning.
fn lines_of_events(book: &Scorebook) -> Vec<String> {
    let mut lines = Vec::new();
    let mut words = Vec::new();
    for entry in book.entries() {
        words.push(notation::word_of(&entry.event));
        let ends_turn = entry.play().is_some_and(|(_, result)| result.ends_turn);
        if ends_turn || entry.ends_half() {
            lines.push(words.join(" "));
            words.clear();
        }
    }
    lines
}

/// The fields of a team's file, with each player on one line.
struct RosterJson(Map<String, Value>);

/// One of those fields.
#[derive(Serialize)]
#[serde(untagged)]
enum FieldJson<'a> {
    Players(Vec<OneLine<&'a Value>>),
    Other(OneLine<&'a Value>),
}

impl RosterJson {
    fn new(roster: &Roster) -> RosterJson {
        let file = TeamFile::from(roster.clone());
        match serde_json::to_value(file.to_json()) {
            Ok(Value::Object(fields)) => RosterJson(fields),
            // A team is a struct whose keys are text, so it always gives an object.
            _ => RosterJson(Map::new()),
        }
    }
}

impl Serialize for RosterJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let RosterJson(fields) = self;
        serializer.collect_map(fields.iter().map(|(key, value)| match value {
            Value::Array(players) => (
                key,
                FieldJson::Players(players.iter().map(OneLine).collect()),
            ),
            other => (key, FieldJson::Other(OneLine(other))),
        }))
    }
}
