//! The report that every battle ends with, in lines or as JSON.

use serde::Serialize;

use super::fault_json::FaultJson;
use crate::analysis::interval::Share;
use crate::battle::{LogEntry, Transcript};
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::game::battle::Wins;
use crate::game::{Name, Pair, Seat, Seed};
use crate::view::battle_playback::BattleSummary;
use crate::words::Words;

/// Prints the report of one game.
pub fn print_result(console: &Console, transcript: &Transcript) -> CliResult {
    let summary = BattleSummary {
        setup: transcript.setup,
        names: &transcript.names,
        totals: &transcript.total(),
        players: None,
    };
    if console.mode == OutputMode::Json {
        return console.json(&ReportJson::new(&summary, &transcript.log, console.words));
    }
    print_summary(console, &summary)?;
    console.println(console.words.battle_result(transcript))
}

/// Prints the figures of any number of games, without a log.
pub fn print_summary(console: &Console, summary: &BattleSummary) -> CliResult {
    if console.mode == OutputMode::Json {
        return console.json(&ReportJson::new(summary, &[], console.words));
    }
    let lines = summary.lines(console.words);
    console.println(format!("\n{}", lines.join("\n")))
}

/// The JSON of `battle`, `host`, `join` and a battle's `replay`. Every pair is by [`Seat`].
#[derive(Serialize)]
struct ReportJson<'a> {
    seed: Seed,
    players: &'a Pair<Name>,
    turns: u64,
    games: Wins,
    rounds: Wins,
    win_share: Pair<Share>,
    points_share: Pair<Share>,
    decided_rounds_share: Option<Pair<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<Pair<u64>>,
    forfeits: Pair<u64>,
    faults: Vec<FaultJson<'a>>,
    log: Vec<LogLineJson<'a>>,
}

impl<'a> ReportJson<'a> {
    fn new(summary: &BattleSummary<'a>, log: &'a [LogEntry], words: Words) -> ReportJson<'a> {
        let totals = summary.totals;
        let faults = match summary.fault_reports(words) {
            Some(reports) => FaultJson::of_reports(&reports, words),
            None => totals
                .faults
                .iter()
                .map(|it| FaultJson::new(&it.fault, words))
                .collect(),
        };
        let line_json = |entry: &'a LogEntry| LogLineJson {
            player: entry.player,
            text: words.log_line(entry),
        };
        ReportJson {
            seed: summary.setup.seed,
            players: summary.names,
            turns: totals.turns,
            games: totals.games,
            rounds: totals.rounds,
            win_share: summary.win_share(),
            points_share: summary.points_share(),
            decided_rounds_share: summary.decided_rounds_share(),
            runs: summary.runs(),
            forfeits: totals.forfeits,
            faults,
            log: log.iter().map(line_json).collect(),
        }
    }
}

/// Something that a script printed.
#[derive(Serialize)]
struct LogLineJson<'a> {
    player: Seat,
    text: &'a str,
}
