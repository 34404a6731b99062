//! `odds`: the exact chances and expected runs of a match-up.

use serde::Serialize;

use super::figures::{histograms, mean_runs, percent};
use crate::analysis::Chances;
use crate::analysis::fixture::{Odds, Scoring};
use crate::cli::args::Pairing;
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::cli::fixture;
use crate::game::{Fixture, Rules, Side};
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
    let fixture = fixture::of_pairing(console, pairing)?;
    let odds = Odds::new(&fixture);
    let chances = odds.before_the_game();
    let scoring = odds.scoring();
    if console.mode == OutputMode::Json {
        return console.json(&to_json(chances, &scoring));
    }
    console.println(to_lines(chances, &scoring, &fixture, console.words).join("\n"))
}

fn to_json(chances: Chances, scoring: &Scoring) -> OddsJson {
    let Chances { win, tie } = chances;
    OddsJson {
        away_win: win[Side::Away],
        tie,
        home_win: win[Side::Home],
        expected_runs: ExpectedRunsJson {
            away: scoring.expected[Side::Away],
            home: scoring.expected[Side::Home],
        },
    }
}

fn to_lines(chances: Chances, scoring: &Scoring, fixture: &Fixture, words: Words) -> Vec<String> {
    let Chances { win, tie } = chances;
    let team_row = |side: Side| {
        vec![
            fixture.names()[side].to_string(),
            percent(win[side]),
            mean_runs(scoring.expected[side]),
        ]
    };
    let headings = vec![
        words.innings(fixture.innings()),
        words.win_chance().to_owned(),
        words.expected_runs().to_owned(),
    ];
    let mut rows = vec![headings, team_row(Side::Away)];
    if fixture.rules() == Rules::Classic || tie > 0.0 {
        rows.push(vec![words.tie().to_owned(), percent(tie)]);
    }
    rows.push(team_row(Side::Home));

    let mut lines = text::table(&rows, 1);
    lines.extend(histograms(fixture.names(), &scoring.chances));
    lines.push(String::new());
    match fixture {
        Fixture::Classic(..) => lines.push(words.in_full().to_owned()),
        Fixture::Real(..) => lines.extend([words.terms(fixture), words.as_played().to_owned()]),
    }
    lines
}
