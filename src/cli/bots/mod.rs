//! `bots list`, `new` and `check`.

mod check;
mod saved;

use super::args::Bots;
use super::console::{CliResult, Console};

/// Runs one of the commands under `bots`.
pub fn run(console: &Console, command: Bots) -> CliResult {
    match command {
        Bots::List => saved::list(console),
        Bots::New { kind, bot_name } => saved::create(console, kind, bot_name),
        Bots::Check(arguments) => check::check(console, &arguments),
    }
}
