//! Writing a record, with a line for each player and for each batter's turn.

use serde::Serialize;

use crate::formats::json::{self, OneLine};
use crate::formats::notation;
use crate::formats::record_kind::RecordKind;
use crate::formats::scoresheet;
use crate::formats::team_file::RosterJson;
use crate::game::real::scoresheet::Scoresheet;
use crate::game::real::{Game, Instructions, Lineup, Scorebook, Source};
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
    /// A game of the usual cards that nobody manages needs none.
    #[serde(skip_serializing_if = "Option::is_none")]
    instructions: Option<OneLine<&'a Instructions>>,
    events: Vec<String>,
    runs: OneLine<Pair<u32>>,
}

/// Returns the text of the record of `game`. For one that was really played, that is a scoresheet.
pub fn to_text(game: &Game) -> String {
    let Source::Dice {
        seed,
        rosters,
        instructions,
    } = game.source()
    else {
        return scoresheet::first_line(&Scoresheet::of_game(game));
    };
    let is_usual = **instructions == Instructions::usual(rosters.each_ref());
    let record = RecordJson {
        kind: RecordKind::Real,
        seed: *seed,
        innings: game.format().innings,
        extras: game.format().extras.to_string(),
        away: RosterJson::new(&rosters[Side::Away]),
        home: RosterJson::new(&rosters[Side::Home]),
        lineups: game.book().starters().each_ref().map(OneLine),
        instructions: (!is_usual).then_some(OneLine(instructions)),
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
