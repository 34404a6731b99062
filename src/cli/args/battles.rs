//! The arguments of the commands for battles, bots, contests and online play.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Subcommand, ValueEnum, value_parser};

use super::shared::{SeedArg, Threads, games_parser};
use crate::battle::{Setup, TimeLimit, league, online};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Name, Seed};

/// How the help writes the kind of battle.
const KINDS: &str = "zone|digits";

/// The options that set the rules of a battle.
#[derive(Args)]
pub struct Rules {
    #[arg(long, value_name = "N", value_parser = parse_rounds)]
    pub rounds: Option<Rounds>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_time_limit)]
    pub time_limit: Option<TimeLimit>,
}

impl Rules {
    /// Returns the setup of a battle between two bots by these rules.
    pub fn setup(&self, kind: BattleKind, seed: Seed) -> Setup {
        let rounds = self.rounds.unwrap_or(kind.usual_rounds());
        Setup {
            time_limit: self.time_limit.unwrap_or_default(),
            ..Setup::new(kind, rounds, seed)
        }
    }
}

/// The options of every command that plays battles in bulk.
#[derive(Args)]
pub struct BulkArgs {
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub chance: SeedArg,
}

/// The arguments of `battle`.
#[derive(Args)]
pub struct BattleArgs {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub a: String,
    pub b: String,
    #[arg(long, value_name = "N", default_value = "1", value_parser = games_parser())]
    pub games: u64,
    #[command(flatten)]
    pub many: BulkArgs,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// The commands under `bots`.
#[derive(Subcommand)]
pub enum BotsCommand {
    List,
    New {
        #[arg(value_name = KINDS)]
        kind: BattleKind,
        #[arg(value_name = "NAME", value_parser = Name::new)]
        bot_name: Name,
    },
    Check(BotCheckArgs),
}

/// The arguments of `bots check`.
#[derive(Args)]
pub struct BotCheckArgs {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub bot: String,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub chance: SeedArg,
}

/// The arguments of `league`.
#[derive(Args)]
pub struct LeagueArgs {
    #[arg(value_name = KINDS, required_unless_present = "state")]
    pub kind: Option<BattleKind>,
    #[arg(value_name = "BOT", required_unless_present = "state")]
    pub bots: Vec<String>,
    #[arg(long = "games", value_name = "N")]
    #[arg(value_parser = value_parser!(u64).range(1..=league::MOST_GAMES))]
    pub games_each: Option<u64>,
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    #[arg(long = "format", value_name = "FORMAT")]
    pub table_format: Option<TableFormat>,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub table_file: Option<PathBuf>,
    #[arg(long = "replace", requires = "table_file")]
    pub replace_file: bool,
    #[command(flatten)]
    pub many: BulkArgs,
}

/// How a league's table is written.
#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    #[default]
    Text,
    Csv,
    #[value(alias = "md")]
    Markdown,
    Html,
}

/// The arguments of `compare`.
#[derive(Args)]
pub struct CompareArgs {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub new: String,
    pub old: String,
    #[arg(long = "games", value_name = "N", default_value = "4000", value_parser = games_parser())]
    pub most_games: u64,
    #[command(flatten)]
    pub many: BulkArgs,
}

/// The arguments of `host`.
#[derive(Args)]
pub struct HostArgs {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub player: String,
    #[arg(long, value_name = "ADDR:PORT", default_value = online::USUAL_ADDRESS)]
    pub listen: String,
    #[arg(long, value_parser = Name::new)]
    pub code: Option<Name>,
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub chance: SeedArg,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// The arguments of `join`.
#[derive(Args)]
pub struct JoinArgs {
    #[arg(value_name = "ADDR:PORT")]
    pub address: String,
    pub player: String,
    #[arg(long = "code", value_name = "CODE", value_parser = Name::new)]
    pub join_code: Name,
    #[command(flatten)]
    pub chance: SeedArg,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl ValueEnum for BattleKind {
    fn value_variants<'a>() -> &'a [BattleKind] {
        &BattleKind::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.id().into())
    }
}

/// Parses a number of rounds. What is no number counts as 0, so its error gives the range too.
fn parse_rounds(text: &str) -> Result<Rounds, &'static str> {
    let rounds: u32 = text.parse().unwrap_or(0);
    Rounds::try_from(rounds)
}

/// Parses a number of seconds. What is no number counts as 0, so its error gives the range too.
fn parse_time_limit(text: &str) -> Result<TimeLimit, &'static str> {
    let seconds: f64 = text.parse().unwrap_or(0.0);
    TimeLimit::try_from(seconds)
}
