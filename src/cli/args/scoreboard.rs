//! The arguments of the commands that play and weigh games.

use std::path::PathBuf;

use clap::Args;

use super::shared::{SeedArg, Threads, games_parser};
use crate::game::Innings;

/// The `--innings` option.
#[derive(Args)]
pub struct InningsArg {
    #[arg(long, value_name = "N", value_parser = parse_innings)]
    #[arg(default_value_t = Innings::STANDARD)]
    pub innings: Innings,
}

/// The arguments of `play`.
#[derive(Args)]
pub struct PlayArgs {
    #[arg(requires = "home")]
    pub away: Option<String>,
    pub home: Option<String>,
    #[command(flatten)]
    pub length: InningsArg,
    #[command(flatten)]
    pub chance: SeedArg,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// Two teams and the length of their game, which are the arguments of `odds`.
#[derive(Args)]
pub struct Pairing {
    pub away: String,
    pub home: String,
    #[command(flatten)]
    pub length: InningsArg,
}

/// The arguments of `sim`.
#[derive(Args)]
pub struct SimArgs {
    #[command(flatten)]
    pub pairing: Pairing,
    #[arg(long, value_name = "N", value_parser = games_parser())]
    pub games: u64,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub chance: SeedArg,
}

/// The arguments of `lineup`.
#[derive(Args)]
pub struct LineupArgs {
    pub team: String,
    #[arg(long)]
    pub apply: bool,
    #[command(flatten)]
    pub length: InningsArg,
}

/// Parses a number of innings. What is no number counts as 0, so its error gives the range too.
fn parse_innings(text: &str) -> Result<Innings, &'static str> {
    let innings: u8 = text.parse().unwrap_or(0);
    Innings::try_from(innings)
}
