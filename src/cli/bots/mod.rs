//! `bots list`, `new` and `check`.

mod check;
mod saved;

use super::args::BotsCommand;
use super::console::{CliResult, Console};

/// Runs one of the commands under `bots`.
pub fn run(console: &Console, command: BotsCommand) -> CliResult {
    match command {
        BotsCommand::List => saved::list(console),
        BotsCommand::New { kind, bot_name } => saved::create(console, kind, bot_name),
        BotsCommand::Check(arguments) => check::check(console, &arguments),
    }
}
