//! `bots check`: whole games that show a script's errors, its doubtful values and its time.

use serde::Serialize;

use crate::battle::bulk::ScheduledGame;
use crate::battle::{
    BattleEvent, Builtin, FaultReport, GameRunner, Hook, HookTimes, Level, PlayerFault, PlayerSpec,
    Reporting, Setup, Transcript,
};
use crate::cli::args::BotCheckArgs;
use crate::cli::battle::admit_bot;
use crate::cli::battle_lines::FaultJson;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::battle::Turn;
use crate::game::{Name, Pair, Seat, Seed};
use crate::words::Words;

/// What `bots check --json` prints.
#[derive(Serialize)]
struct CheckJson<'a> {
    seed: Seed,
    name: &'a Name,
    turns: u64,
    errors: Vec<String>,
    warnings: &'a [String],
    faults: Vec<FaultJson<'a>>,
    hooks: Vec<HookJson>,
}

/// The processor time of one hook.
#[derive(Serialize)]
struct HookJson {
    hook: Hook,
    calls: u32,
    total_seconds: f64,
    longest_seconds: f64,
}

/// What the games showed of the bot.
#[derive(Default)]
struct Findings {
    games: u64,
    turns: u64,
    /// The faults of the last game. One is enough to end the check.
    faults: Vec<PlayerFault>,
    warnings: Vec<String>,
    times: HookTimes,
}

/// Runs `bots check`. It fails if the bot had an error, but not for a warning.
pub fn check(console: &Console, arguments: &BotCheckArgs) -> CliResult {
    let words = console.words;
    let setup = Setup {
        reporting: Reporting::Check,
        ..arguments
            .rules
            .setup(arguments.kind, arguments.chance.seed())
    };
    let bot = admit_bot(console, setup, &arguments.bot)?;
    let name = bot.label();

    // Between them, these let a bot win and lose, from both seats.
    let (random, boss) = (
        PlayerSpec::of_level(Level::Random),
        PlayerSpec::Builtin(Builtin::Boss),
    );
    let mut game = ScheduledGame {
        setup,
        players: Pair::new(&bot, &random),
    };
    let mut findings = Findings::default();
    findings.play(game, Seat::First, words)?;
    if findings.faults.is_empty() {
        game.players = Pair::new(&boss, &bot);
        findings.play(game, Seat::Second, words)?;
    }

    let mut reports = Vec::new();
    for fault in &findings.faults {
        reports.push(FaultReport {
            name: name.to_string(),
            fault,
            number: findings.games,
            game,
        });
    }
    if console.mode == OutputMode::Json {
        console.json(&findings.to_json(&name, setup.seed, &reports, words))?;
    } else {
        findings.print(console, &name, setup.seed)?;
    }
    if reports.is_empty() {
        return Ok(());
    }
    Err(CliError::Message(words.fault_reports(&reports).join("\n")))
}

impl Findings {
    /// Plays a game in which the bot has `seat`, and adds what it showed.
    fn play(&mut self, game: ScheduledGame, seat: Seat, words: Words) -> CliResult {
        let mut transcript = Transcript::new(game.setup);
        let players = game.players.map(PlayerSpec::clone);
        GameRunner::default().play(game.setup, &players, &mut |event| match event {
            BattleEvent::Warning(_, hook, warning) => {
                self.warn(words.script_warning(hook, &warning))
            }
            BattleEvent::Timed(_, times) => self.times.add_game(&times),
            other => {
                transcript.record(other);
            }
        })?;

        let chose_nothing =
            |turn: &Turn| matches!(turn, Turn::Pitch { choices, .. } if choices[seat].is_none());
        let never_chose = transcript.state.is_over() && transcript.turns.iter().all(chose_nothing);
        if never_chose && self.warnings.is_empty() {
            self.warn(words.never_chose().to_owned());
        }
        self.games += 1;
        self.turns += transcript.score.turns;
        self.faults = transcript.score.faults;
        Ok(())
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn to_json<'a>(
        &'a self,
        name: &'a Name,
        seed: Seed,
        reports: &[FaultReport<'a>],
        words: Words,
    ) -> CheckJson<'a> {
        let mut hooks = Vec::new();
        for time in &self.times.0 {
            hooks.push(HookJson {
                hook: time.hook,
                calls: time.calls,
                total_seconds: time.total.as_secs_f64(),
                longest_seconds: time.longest.as_secs_f64(),
            });
        }
        CheckJson {
            seed,
            name,
            turns: self.turns,
            errors: self.faults.iter().map(|fault| words.fault(fault)).collect(),
            warnings: &self.warnings,
            faults: FaultJson::of_reports(reports, words),
            hooks,
        }
    }

    /// Prints the warnings, the verdict if there was no error, and the times. Errors go to standard
    /// error.
    fn print(&self, console: &Console, name: &Name, seed: Seed) -> CliResult {
        let words = console.words;
        for warning in &self.warnings {
            console.println(format!("{}: {warning}", words.warning()))?;
        }
        if self.faults.is_empty() {
            let verdict = if self.warnings.is_empty() {
                words.check_passed(name, self.turns)
            } else {
                words.check_doubts(name)
            };
            console.println(format!("{verdict} ({})", words.seed(seed)))?;
        }
        if self.times.0.is_empty() {
            return Ok(());
        }
        console.println(format!("\n{}", words.hook_times_table(&self.times)))
    }
}
