//! `bots list`, `new` and `check`.

use serde_json::json;

use super::args::Bots;
use super::battle::admit_bot;
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::battle::{BattleEvent, Builtin, GameRunner, PlayerSpec, Setup, Transcript};
use crate::game::battle::{BattleKind, Rounds, Turn};
use crate::game::{Name, Pair};
use crate::words::text;

pub fn run(console: &Console, command: Bots) -> CliResult {
    match command {
        Bots::List => list(console),
        Bots::New { kind, bot_name } => new(console, kind, bot_name),
        Bots::Check {
            kind,
            bot,
            time_limit,
            chance,
        } => {
            // Two rounds show a zone bot both orders of batting, and what it keeps between rounds.
            let rounds = Rounds::try_from(if kind == BattleKind::Zone { 2 } else { 5 })
                .unwrap_or(kind.usual_rounds(false));
            check(
                console,
                Setup {
                    time_limit,
                    ..Setup::new(kind, rounds, chance.seed())
                },
                &bot,
            )
        }
    }
}

fn list(console: &Console) -> CliResult {
    let mut rows = Vec::new();
    for kind in BattleKind::BOTH {
        let bots = console.store.bots(kind)?.into_iter();
        rows.extend(
            bots.map(|bot| vec![kind.id().into(), bot.name, bot.path.display().to_string()]),
        );
    }
    let builtins = Builtin::ALL.map(Builtin::id);
    if console.mode == OutputMode::Json {
        let bots: Vec<_> = rows
            .iter()
            .map(|row| json!({ "game": row[0], "name": row[1], "path": row[2] }))
            .collect();
        return console.json(&json!({ "bots": bots, "built_in": builtins }));
    }
    let saved = if rows.is_empty() {
        vec![console.words.how_to_write("zone|digits")]
    } else {
        text::table(&rows, 3)
    };
    console.println(format!(
        "{}\n{}",
        saved.join("\n"),
        console.words.built_in(&builtins.join(", "))
    ))
}

fn new(console: &Console, kind: BattleKind, name: Name) -> CliResult {
    let name = name
        .as_str()
        .strip_suffix(".js")
        .and_then(|stem| Name::new(stem).ok())
        .unwrap_or(name);
    if PlayerSpec::reserved(name.as_str()).is_some() {
        return Err(CliError::Message(console.words.name_is_built_in(&name)));
    }
    let path = console.store.new_bot(kind, &name)?.display().to_string();
    match console.mode {
        OutputMode::Json => console.json(&json!({ "game": kind, "name": name, "path": path })),
        _ => console.println(console.words.bot_created(&path, kind.id(), &name)),
    }
}

fn check(console: &Console, setup: Setup, asked: &str) -> CliResult {
    let (words, bot) = (console.words, admit_bot(console, setup, asked)?);
    let (name, mut transcript, mut doubts) = (bot.label(), Transcript::new(setup), Vec::new());
    GameRunner::default().play(
        setup,
        &Pair::new(bot, PlayerSpec::Builtin(Builtin::Random)),
        &mut |note| match note {
            BattleEvent::Warning(_, hook, doubt) => doubts.push(words.script_warning(hook, &doubt)),
            note => _ = transcript.record(note),
        },
    )?;
    let chose_nothing = |turn: &Turn| {
        matches!(
            turn,
            Turn::Pitch {
                choices: Pair([None, _]),
                ..
            }
        )
    };
    if transcript.state.is_over() && doubts.is_empty() && transcript.turns.iter().all(chose_nothing)
    {
        doubts.push(words.never_chose().into());
    }
    let warnings = words.without_repeats(doubts.into_iter());
    let errors: Vec<String> = transcript
        .score
        .faults
        .iter()
        .map(|fault| words.fault(fault))
        .collect();
    if console.mode == OutputMode::Json {
        let turns = transcript.score.turns;
        console.json(&json!({ "seed": setup.seed, "name": name, "turns": turns, "errors": errors, "warnings": warnings }))?;
    } else {
        warnings
            .iter()
            .try_for_each(|warning| console.println(format!("{}: {warning}", words.warning())))?;
        if errors.is_empty() {
            let verdict = if warnings.is_empty() {
                words.check_passed(&name, transcript.score.turns)
            } else {
                words.check_doubts(&name)
            };
            console.println(format!("{verdict} ({})", words.seed(setup.seed)))?;
        }
    }
    if errors.is_empty() {
        Ok(())
    } else {
        Err(CliError::Message(format!(
            "{}\n({})",
            errors.join("\n"),
            words.seed(setup.seed)
        )))
    }
}
