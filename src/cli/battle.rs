//! `battle`, and the report that every battle ends with.

use std::ops::ControlFlow;

use serde::Serialize;

use super::args::{Battle, BulkArgs};
use super::battle_lines::BattlePrinter;
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::analysis::interval::Share;
use crate::battle::bulk::{self, CancelToken, ScheduledGame};
use crate::battle::{
    BattleTotals, FaultKind, GameRunner, Hook, LiveGame, LogEntry, PlayerSpec, Setup, Transcript,
};
use crate::game::battle::{BattleKind, Wins};
use crate::game::{Name, Pair, Seat, Seed};
use crate::ui::screens::BattleBoard;
use crate::words::{Words, text};

pub fn run(console: &Console, arguments: Battle) -> CliResult {
    let Battle {
        kind,
        a,
        b,
        games,
        many: BulkArgs {
            rules,
            threads,
            chance,
        },
        record,
    } = arguments;
    let asked = Pair::new(a, b);
    let has_human = asked.iter().any(|asked| PlayerSpec::is_human_name(asked));
    if has_human && (games > 1 || console.mode == OutputMode::Json) {
        return Err(CliError::WrongCall(
            console.words.human_needs_one_game().into(),
        ));
    }
    if record.is_some() && games > 1 {
        return Err(CliError::WrongCall(
            console.words.record_needs_one_game().into(),
        ));
    }
    let setup = rules.setup(kind, has_human, chance.seed());
    let players = asked
        .each_ref()
        .map(|asked| admit(console, setup, asked))
        .transpose()?;
    if games > 1 {
        return many(console, setup, &players, games, threads.count());
    }
    if console.mode == OutputMode::Screen {
        return console.open(BattleBoard::local(setup, asked).recorded_to(record));
    }
    let narrator = BattlePrinter::new(console, setup, players.each_ref().map(PlayerSpec::is_human));
    narrator.follow(&LiveGame::between(setup, players, || ()), record.as_deref())
}

pub fn admit(console: &Console, setup: Setup, asked: &str) -> Result<PlayerSpec, CliError> {
    Ok(GameRunner::default().admit(&console.store, setup, asked)?)
}

pub fn admit_bot(console: &Console, setup: Setup, asked: &str) -> Result<PlayerSpec, CliError> {
    Some(admit(console, setup, asked)?)
        .filter(|bot| !bot.is_human())
        .ok_or_else(|| CliError::WrongCall(console.words.bots_only().into()))
}

pub fn replay(console: &Console, transcript: Transcript) -> CliResult {
    if console.mode == OutputMode::Screen {
        return console.open(BattleBoard::replay(transcript));
    }
    BattlePrinter::new(console, transcript.setup, Pair::default()).retell(&transcript)?;
    finish(console, &transcript)
}

pub fn finish(console: &Console, transcript: &Transcript) -> CliResult {
    report(
        console,
        transcript.setup,
        &transcript.names,
        &transcript.total(),
        &transcript.log,
    )?;
    if console.mode != OutputMode::Json {
        console.println(console.words.battle_result(transcript))?;
    }
    Ok(())
}

fn many(
    console: &Console,
    setup: Setup,
    players: &Pair<PlayerSpec>,
    games: u64,
    threads: std::num::NonZeroUsize,
) -> CliResult {
    let fixture = |game| ScheduledGame {
        setup: Setup {
            seed: setup.seed.of_game(game),
            ..setup
        },
        players: players.each_ref(),
    };
    let (mut total, progress) = (BattleTotals::default(), console.progress(games));
    let played = bulk::play(
        (0..games).map(fixture),
        threads,
        &CancelToken::default(),
        |score| {
            total.add(score);
            progress.inc(1);
            ControlFlow::Continue(())
        },
    );
    drop(progress);
    played?;
    report(
        console,
        setup,
        &Pair::by_seat(|seat| players[seat].name(setup.kind, seat)),
        &total,
        &[],
    )
}

#[derive(Serialize)]
struct Report<'a> {
    seed: Seed,
    players: &'a Pair<Name>,
    turns: u64,
    games: Wins,
    rounds: Wins,
    win_share: Pair<Share>,
    #[serde(skip_serializing_if = "Option::is_none")]
    runs: Option<Pair<u64>>,
    forfeits: Pair<u64>,
    faults: Vec<FaultReport<'a>>,
    log: Vec<LogLine<'a>>,
}

#[derive(Serialize)]
struct FaultReport<'a> {
    player: Seat,
    kind: FaultKind,
    hook: Option<Hook>,
    line: Option<u32>,
    message: String,
    file: Option<&'a str>,
    source: Option<&'a str>,
}

#[derive(Serialize)]
struct LogLine<'a> {
    player: Seat,
    text: &'a str,
}

fn report(
    console: &Console,
    setup: Setup,
    names: &Pair<Name>,
    total: &BattleTotals,
    log: &[LogEntry],
) -> CliResult {
    let words = console.words;
    let win_share = total
        .games
        .wins
        .map(|wins| Share::of(wins, total.games.total()));
    let runs = (setup.kind == BattleKind::Zone).then_some(total.runs);
    if console.mode != OutputMode::Json {
        return console.println(in_words(setup, names, total, win_share, words));
    }
    let faults = total.faults.iter().map(|fault| FaultReport {
        player: fault.player,
        kind: fault.kind,
        hook: fault.hook,
        line: fault.line,
        message: words.fault_cause(fault),
        file: fault.file.as_deref(),
        source: fault.source.as_deref(),
    });
    let log = log.iter().map(|entry| LogLine {
        player: entry.player,
        text: words.log_line(entry),
    });
    let BattleTotals {
        turns,
        games,
        rounds,
        forfeits,
        ..
    } = *total;
    let (faults, log) = (faults.collect(), log.collect());
    console.json(&Report {
        seed: setup.seed,
        players: names,
        turns,
        games,
        rounds,
        win_share,
        runs,
        forfeits,
        faults,
        log,
    })
}

fn in_words(
    setup: Setup,
    names: &Pair<Name>,
    total: &BattleTotals,
    win_share: Pair<Share>,
    words: Words,
) -> String {
    let row = |label: &str, cells: Pair<String>, last: String| {
        [label.into()]
            .into_iter()
            .chain(cells.0)
            .chain([last])
            .collect()
    };
    let figures = |label: &str, figures: Pair<u64>, draws: Option<u64>| {
        row(
            label,
            figures.map(|figure| figure.to_string()),
            draws.map(|draws| draws.to_string()).unwrap_or_default(),
        )
    };
    let rows = [
        Some(row(
            "",
            names.each_ref().map(Name::to_string),
            words.draws_heading().into(),
        )),
        Some(figures(
            words.games_heading(),
            total.games.wins,
            Some(total.games.draws),
        )),
        (total.games.total() > 1).then(|| {
            row(
                words.win_share(),
                win_share.map(|share| words.share(share, 1)),
                String::new(),
            )
        }),
        Some(figures(
            words.rounds(),
            total.rounds.wins,
            Some(total.rounds.draws),
        )),
        (setup.kind == BattleKind::Zone).then(|| figures(words.runs_heading(), total.runs, None)),
        (total.forfeits != Pair::default())
            .then(|| figures(words.forfeits_heading(), total.forfeits, None)),
    ];
    let played = words.games_and_turns(total.games.total(), total.turns);
    let heading = format!(
        "\n{} · {played} · {}",
        words.battle_kind(setup.kind),
        words.seed(setup.seed)
    );
    let table = text::table(&rows.into_iter().flatten().collect::<Vec<_>>(), 1);
    let faults = total
        .faults
        .iter()
        .map(|fault| words.fault_of(names[fault.player].as_str(), fault));
    [heading]
        .into_iter()
        .chain(table)
        .chain(words.without_repeats(faults))
        .collect::<Vec<_>>()
        .join("\n")
}
