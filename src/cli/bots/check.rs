//! `bots check`: a short game that shows a script's errors and doubtful values.

use serde::Serialize;

use crate::battle::{BattleEvent, Builtin, GameRunner, PlayerSpec, Setup, Transcript};
use crate::cli::args::BotCheckArgs;
use crate::cli::battle::admit_bot;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::battle::{BattleKind, Rounds, Turn};
use crate::game::{Name, Pair, Seat, Seed};
use crate::words::Words;

/// Two rounds show a zone bot both orders of batting, and what it keeps between rounds.
const ZONE_ROUNDS: u32 = 2;
const DIGITS_ROUNDS: u32 = 5;

/// What the game showed of the bot, which is also what `bots check --json` prints.
#[derive(Serialize)]
struct Findings {
    seed: Seed,
    name: Name,
    turns: u64,
    errors: Vec<String>,
    warnings: Vec<String>,
    /// The errors as a person is shown them.
    #[serde(skip)]
    marked_errors: Vec<String>,
}

/// Runs `bots check`. It fails if the bot had an error, but not for a warning.
pub fn check(console: &Console, arguments: &BotCheckArgs) -> CliResult {
    let words = console.words;
    let setup = short_game(arguments);
    let bot = admit_bot(console, setup, &arguments.bot)?;
    let findings = play_against_random(bot, setup, words)?;

    if console.mode == OutputMode::Json {
        console.json(&findings)?;
    } else {
        print_findings(console, &findings)?;
    }
    if findings.errors.is_empty() {
        return Ok(());
    }
    let errors = findings.marked_errors.join("\n");
    let seed = words.seed(findings.seed);
    Err(CliError::Message(format!("{errors}\n({seed})")))
}

fn short_game(arguments: &BotCheckArgs) -> Setup {
    let kind = arguments.kind;
    let rounds = match kind {
        BattleKind::Zone => ZONE_ROUNDS,
        BattleKind::Digits => DIGITS_ROUNDS,
    };
    let rounds = Rounds::try_from(rounds).unwrap_or(kind.usual_rounds());
    Setup {
        time_limit: arguments.limit.time_limit,
        ..Setup::new(kind, rounds, arguments.chance.seed())
    }
}

/// Plays the game with `bot` in the first seat, and returns what it showed.
fn play_against_random(bot: PlayerSpec, setup: Setup, words: Words) -> Result<Findings, CliError> {
    let name = bot.label();
    let players = Pair::new(bot, PlayerSpec::Builtin(Builtin::Random));
    let mut transcript = Transcript::new(setup);
    let mut warnings = Vec::new();
    GameRunner::default().play(setup, &players, &mut |event| {
        if let BattleEvent::Warning(_, hook, warning) = &event {
            warnings.push(words.script_warning(*hook, warning));
        } else {
            transcript.record(event);
        }
    })?;

    let never_chose = transcript.state.is_over() && transcript.turns.iter().all(bot_chose_nothing);
    if never_chose && warnings.is_empty() {
        warnings.push(words.never_chose().to_owned());
    }
    let faults = &transcript.score.faults;
    Ok(Findings {
        seed: setup.seed,
        name,
        turns: transcript.score.turns,
        errors: faults.iter().map(|fault| words.fault(fault)).collect(),
        warnings: words.without_repeats(warnings.into_iter()),
        marked_errors: faults
            .iter()
            .map(|fault| words.marked_fault(fault))
            .collect(),
    })
}

fn bot_chose_nothing(turn: &Turn) -> bool {
    matches!(turn, Turn::Pitch { choices, .. } if choices[Seat::First].is_none())
}

/// Prints the warnings, and the verdict if there was no error. Errors go to standard error.
fn print_findings(console: &Console, findings: &Findings) -> CliResult {
    let words = console.words;
    for warning in &findings.warnings {
        console.println(format!("{}: {warning}", words.warning()))?;
    }
    if !findings.errors.is_empty() {
        return Ok(());
    }
    let verdict = if findings.warnings.is_empty() {
        words.check_passed(&findings.name, findings.turns)
    } else {
        words.check_doubts(&findings.name)
    };
    console.println(format!("{verdict} ({})", words.seed(findings.seed)))
}
