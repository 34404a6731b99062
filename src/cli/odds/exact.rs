//! `odds`: the exact chances and expected runs of a match-up.

use serde::Serialize;

use super::figures::{histograms, mean_runs, percent};
use crate::analysis::Odds;
use crate::cli::args::Pairing;
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::cli::teams;
use crate::game::{Innings, Pair, Side, Team};
use crate::words::{Words, text};

/// What `odds --json` prints.
#[derive(Serialize)]
struct OddsJson {
    away_win: f64,
    tie: f64,
    home_win: f64,
    expected_runs: ExpectedRunsJson,
}

#[derive(Serialize)]
struct ExpectedRunsJson {
    away: f64,
    home: f64,
}

/// Runs `odds`.
pub fn odds(console: &Console, pairing: &Pairing) -> CliResult {
    let crate::game::Fixture::Classic(teams, innings) =
        crate::cli::fixture::of_pairing(console, pairing)?
    else {
        return Ok(());
    };
    let teams = *teams;
    let odds = Odds::new(teams.each_ref().map(Team::averages), innings);
    if console.mode == OutputMode::Json {
        return console.json(&to_json(&odds));
    }
    console.println(to_lines(&odds, &teams, innings, console.words).join("\n"))
}

fn to_json(odds: &Odds) -> OddsJson {
    let chances = odds.before_the_game();
    let expected_runs = odds.expected_runs();
    OddsJson {
        away_win: chances.win[Side::Away],
        tie: chances.tie,
        home_win: chances.win[Side::Home],
        expected_runs: ExpectedRunsJson {
            away: expected_runs[Side::Away],
            home: expected_runs[Side::Home],
        },
    }
}

fn to_lines(odds: &Odds, teams: &Pair<Team>, innings: Innings, words: Words) -> Vec<String> {
    let chances = odds.before_the_game();
    let expected_runs = odds.expected_runs();
    let team_row = |side: Side| {
        vec![
            teams[side].name.to_string(),
            percent(chances.win[side]),
            mean_runs(expected_runs[side]),
        ]
    };
    let headings = vec![
        words.innings(innings),
        words.win_chance().to_owned(),
        words.expected_runs().to_owned(),
    ];
    let tie_row = vec![words.tie().to_owned(), percent(chances.tie)];
    let rows = [
        headings,
        team_row(Side::Away),
        tie_row,
        team_row(Side::Home),
    ];

    let mut lines = text::table(&rows, 1);
    lines.extend(histograms(teams, &Pair::by_side(|side| odds.runs(side))));
    lines.push(String::new());
    lines.push(words.in_full().to_owned());
    lines
}
