//! A fault in JSON output.

use serde::Serialize;

use crate::battle::{FaultKind, FaultReport, Hook, PlayerFault, StackFrame};
use crate::game::{Seat, Seed};
use crate::words::Words;

/// Something that a player did wrong.
#[derive(Serialize)]
pub struct FaultJson<'a> {
    player: Seat,
    kind: FaultKind,
    hook: Option<Hook>,
    line: Option<u32>,
    message: String,
    file: Option<&'a str>,
    source: Option<&'a str>,
    round: Option<u32>,
    stack: &'a [StackFrame],
    advice: Option<&'static str>,
    #[serde(flatten)]
    game: Option<GameJson>,
}

/// Which of many games a fault was in.
#[derive(Serialize)]
struct GameJson {
    /// Its number, from 1.
    game: u64,
    seed: Seed,
    command: String,
}

impl<'a> FaultJson<'a> {
    /// Returns a fault of a game that was played by itself.
    pub fn new(fault: &'a PlayerFault, words: Words) -> FaultJson<'a> {
        FaultJson {
            player: fault.player,
            kind: fault.kind,
            hook: fault.hook,
            line: fault.line,
            message: words.fault_cause(fault),
            file: fault.file.as_deref(),
            source: fault.source.as_deref(),
            round: fault.round,
            stack: &fault.stack,
            advice: words.fault_advice(fault),
            game: None,
        }
    }

    /// Returns faults from among many games, each with the way to its own.
    pub fn of_reports(reports: &[FaultReport<'a>], words: Words) -> Vec<FaultJson<'a>> {
        let with_game = |report: &FaultReport<'a>| FaultJson {
            game: Some(GameJson {
                game: report.number,
                seed: report.game.setup.seed,
                command: words.command_for(report.game),
            }),
            ..FaultJson::new(report.fault, words)
        };
        reports.iter().map(with_game).collect()
    }
}
