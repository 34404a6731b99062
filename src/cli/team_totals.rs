//! `teams totals`: what a team's players have done in its scored games.

use serde::Serialize;
use serde_json::{Map, Value};

use super::console::{CliError, CliResult, Console, OutputMode};
use crate::analysis::real::team_totals::TeamTotals;
use crate::formats::count_keys::{batting_key, pitching_key};
use crate::game::Name;
use crate::game::roster::{BattingCount, PitchingCount};
use crate::view::scoring::{adopt_totals, batting_rows, pitching_rows};
use crate::words::text;

#[derive(Serialize)]
struct TotalsJson<'a> {
    name: &'a Name,
    wins: u32,
    losses: u32,
    ties: u32,
    batting: Vec<PlayerJson<'a>>,
    pitching: Vec<PlayerJson<'a>>,
    applied: bool,
}

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: Option<&'a Name>,
    /// Under the keys that a team's file has.
    #[serde(flatten)]
    counts: Map<String, Value>,
}

pub fn run(console: &Console, name: &Name, is_to_apply: bool) -> CliResult {
    let words = console.words;
    let games = console.store.scored_games()?;
    for file in &games.unreadable {
        console.eprintln(&words.store_error(&file.error));
    }
    let mut teams = TeamTotals::of_every_team(&games.sheets).into_iter();
    let Some(team) = teams.find(|team| team.name.key() == name.key()) else {
        return Err(CliError::Message(words.no_scored_games(name)));
    };
    if is_to_apply && adopt_totals(&team, &console.store, words)?.is_none() {
        return Err(CliError::Message(words.nobody_is_named().into()));
    }
    if console.mode == OutputMode::Json {
        return console.json(&json_of(&team, is_to_apply));
    }

    let record = words.team_record(team.games(), team.wins, team.ties, team.losses);
    let mut blocks = vec![format!("{} · {record}", team.name)];
    for rows in [batting_rows(&team, words), pitching_rows(&team, words)] {
        blocks.push(text::table(&rows, 1).join("\n"));
    }
    blocks.extend(is_to_apply.then(|| words.totals_adopted_in_lines(&team.name)));
    console.println(blocks.join("\n\n"))
}

fn json_of(team: &TeamTotals, applied: bool) -> TotalsJson<'_> {
    let mut json = TotalsJson {
        name: &team.name,
        wins: team.wins,
        losses: team.losses,
        ties: team.ties,
        batting: Vec::new(),
        pitching: Vec::new(),
        applied,
    };
    for batter in &team.batters {
        let counts = BattingCount::ALL
            .map(|count| (batting_key(count).into(), batter.stats.count(count).into()));
        json.batting.push(PlayerJson {
            name: batter.name.as_ref(),
            counts: counts.into_iter().collect(),
        });
    }
    for pitcher in &team.pitchers {
        let counts = PitchingCount::ALL.map(|count| {
            (
                pitching_key(count).into(),
                pitcher.stats.count(count).into(),
            )
        });
        json.pitching.push(PlayerJson {
            name: pitcher.name.as_ref(),
            counts: counts.into_iter().collect(),
        });
    }
    json
}
