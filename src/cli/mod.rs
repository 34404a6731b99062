//! The command line: each command on the full screen, in plain lines, or as JSON.

mod args;
mod battle;
mod battle_lines;
mod bots;
mod console;
mod contests;
mod help;
mod odds;
mod online;
mod play;
mod progress;
mod teams;
mod text_board;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{FromArgMatches, ValueEnum};

use self::args::{Cli, Command, Common};
use self::console::{CliError, Console, OutputMode};
use crate::battle::worker;
use crate::store::Language;
use crate::ui::screens::Home;
use crate::words::{Words, text};

/// Runs the program: 0 on success, 1 with a message, 2 for a wrong call.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments
        .get(1)
        .is_some_and(|first| first == worker::COMMAND)
    {
        return worker::main();
    }
    let words = Console::words_for(&prescan_language(&arguments));
    let parsed = help::command(words).try_get_matches_from(&arguments);
    let (code, message) = match parsed
        .and_then(|matches| Cli::from_arg_matches(&matches))
        .map(run)
    {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(failure)) => return report(failure, words),
        Err(error) if error.use_stderr() => (2, help::wrong_call(&error, words)),
        Err(help) => {
            return help
                .print()
                .map_or_else(|error| report(error.into(), words), |()| ExitCode::SUCCESS);
        }
    };
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(code)
}

fn report(failure: CliError, words: Words) -> ExitCode {
    let (code, message) = match failure {
        CliError::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        CliError::Io(error) => (1, words.terminal_failed(&words.io_error(&error))),
        CliError::Store(error) => (1, words.store_error(&error)),
        CliError::Player(error) => (1, words.battle_error(&error)),
        CliError::Message(message) => (1, message),
        CliError::WrongCall(message) => (2, message),
    };
    // There is nowhere left to report a failure to write this.
    let _ = writeln!(io::stderr(), "dugout: {}", text::clean(&message));
    ExitCode::from(code)
}

/// The flags that decide the language, which help and errors need before the line has been parsed.
fn prescan_language(arguments: &[OsString]) -> Common {
    let value = |flag: &str| {
        let apart = arguments
            .windows(2)
            .rev()
            .find(|pair| pair[0] == flag)
            .map(|pair| pair[1].clone());
        let joined = |argument: &OsString| {
            Some(
                argument
                    .to_str()?
                    .strip_prefix(flag)?
                    .strip_prefix('=')?
                    .into(),
            )
        };
        apart.or_else(|| arguments.iter().rev().find_map(joined))
    };
    Common {
        lang: value("--lang").and_then(|name| Language::from_str(name.to_str()?, true).ok()),
        config_dir: value("--config-dir").map(Into::into),
        ..Common::default()
    }
}

fn run(Cli { command, common }: Cli) -> Result<(), CliError> {
    let console = &Console::new(&common)?;
    match command {
        None if console.mode == OutputMode::Screen => console.open(Home::default()),
        None => Err(CliError::WrongCall(console.words.needs_terminal().into())),
        Some(Command::Play(arguments)) => play::play(console, arguments),
        Some(Command::Practice(chance)) => play::practice(console, chance.seed()),
        Some(Command::Replay { record_file }) => play::replay(console, &record_file),
        Some(Command::Teams(command)) => teams::run(console, command),
        Some(Command::Odds(pairing)) => odds::odds(console, &pairing),
        Some(Command::Sim(arguments)) => odds::sim(console, arguments),
        Some(Command::Lineup(arguments)) => odds::lineup(console, arguments),
        Some(Command::Battle(arguments)) => battle::run(console, arguments),
        Some(Command::Bots(command)) => bots::run(console, command),
        Some(Command::League(arguments)) => contests::league(console, arguments),
        Some(Command::Compare(arguments)) => contests::compare(console, arguments),
        Some(Command::Host(arguments)) => online::host(console, arguments),
        Some(Command::Join(arguments)) => online::join(console, arguments),
        Some(Command::Completions { shell }) => {
            // Into memory first, since the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut help::command(console.words),
                "dugout",
                &mut script,
            );
            console.write_raw(&String::from_utf8_lossy(&script))
        }
    }
}
