//! The command line: each command on the full screen, in plain lines, or as JSON.
//!
//! `parse` turns the arguments into a [`Command`], and [`run`] hands that to the module that
//! carries it out. A command reads and writes only through the [`Console`].

mod almanac;
mod args;
mod battle;
mod battle_lines;
mod bots;
mod console;
mod contests;
mod environment;
mod fixture;
mod help;
mod json;
mod odds;
mod online;
mod output_file;
mod parse;
mod play;
mod seasons;
mod team_export;
mod team_table;
mod team_totals;
mod teams;
mod text_board;

use std::ffi::OsString;
use std::process::ExitCode;

use clap_complete::Shell;

use self::args::Command;
use self::console::{CliError, CliResult, Console, OutputMode, words_for};
use crate::battle::worker;
use crate::ui::screens::Home;

/// Runs the program, and returns 0 on success, 1 after a message, and 2 for a wrong call.
pub fn main() -> ExitCode {
    #[cfg(unix)]
    survive_the_file_size_limit();

    let arguments: Vec<OsString> = std::env::args_os().collect();
    let first_argument = arguments.get(1);
    if first_argument.is_some_and(|first| first == worker::COMMAND) {
        return worker::main();
    }

    let cli = match parse::parse(&arguments) {
        Ok(cli) => cli,
        Err(exit_code) => return exit_code,
    };
    let console = match Console::new(&cli.options) {
        Ok(console) => console,
        Err(error) => return error.report(words_for(&cli.options)),
    };
    let result = match cli.command {
        Some(command) => run(&console, command),
        None => open_home(&console),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(console.words),
    }
}

/// Makes a write past the system's file size limit fail with an error, as any other write does.
/// By default its signal would kill the process, perhaps with the terminal still raw.
#[cfg(unix)]
fn survive_the_file_size_limit() {
    use std::sync::Arc;
    use std::sync::atomic::AtomicBool;

    // Having a handler is all that matters, so its flag is never read. If there can be none, the
    // program still works as long as it stays under the limit.
    let flag = Arc::new(AtomicBool::new(false));
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, flag);
}

fn run(console: &Console, command: Command) -> CliResult {
    match command {
        Command::Play(arguments) => play::play(console, arguments),
        Command::Series(arguments) => seasons::series(console, &arguments),
        Command::Season(command) => seasons::run(console, command),
        Command::Practice(chance) => play::practice(console, chance.seed()),
        Command::Score(arguments) => play::score(console, arguments),
        Command::Replay(arguments) => play::replay(console, &arguments),
        Command::Box(arguments) => play::box_score(console, &arguments),
        Command::Teams(command) => teams::run(console, command),
        Command::Almanac { search_words } => almanac::run(console, &search_words),
        Command::Odds(pairing) => odds::odds(console, &pairing),
        Command::Sim(arguments) => odds::sim(console, &arguments),
        Command::Lineup(arguments) => odds::lineup(console, &arguments),
        Command::Battle(arguments) => battle::run(console, arguments),
        Command::Bots(command) => bots::run(console, command),
        Command::League(arguments) => contests::league(console, arguments),
        Command::Compare(arguments) => contests::compare(console, arguments),
        Command::Host(arguments) => online::host(console, arguments),
        Command::Join(arguments) => online::join(console, arguments),
        Command::Completions { shell } => print_completions(console, shell),
    }
}

fn open_home(console: &Console) -> CliResult {
    if console.mode != OutputMode::Screen {
        return Err(CliError::WrongCall(console.words.needs_terminal().into()));
    }
    console.open(Home::default())
}

fn print_completions(console: &Console, shell: Shell) -> CliResult {
    let mut command = help::command(console.words, clap::ColorChoice::Never);
    // The script goes into memory first, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "dugout", &mut script);
    console.write_raw(&String::from_utf8_lossy(&script))
}
