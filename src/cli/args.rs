//! The shape of the command line. Its wording is in `words`, so there are no doc comments here for clap.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

use crate::battle::{Setup, TimeLimit, league, online};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Innings, Name, Seed};
use crate::store::Language;

#[derive(Parser)]
#[command(name = "dugout", bin_name = "dugout", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args, Default)]
#[command(next_display_order = 100)]
pub struct Common {
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true)]
    pub plain: bool,
    #[arg(long, global = true, value_name = "en|ko", ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub ascii: bool,
    #[arg(long, global = true, value_name = "DIR")]
    pub config_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Command {
    Play(PlayArgs),
    Practice(SeedArg),
    Replay {
        #[arg(value_name = "FILE")]
        record_file: PathBuf,
    },
    #[command(subcommand)]
    Teams(Teams),
    Odds(Pairing),
    Sim(Sim),
    Lineup(Lineup),
    Battle(Battle),
    #[command(subcommand)]
    Bots(Bots),
    League(League),
    Compare(Compare),
    Host(Host),
    Join(Join),
    Completions {
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct SeedArg {
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
}

impl SeedArg {
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(crate::view::fresh_seed)
    }
}

#[derive(Args)]
pub struct InningsArg {
    #[arg(long, value_name = "N", default_value = "6", value_parser = innings)]
    pub innings: Innings,
}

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

#[derive(Subcommand)]
pub enum Teams {
    List,
    Show {
        team: String,
    },
    Export {
        team: String,
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    Import(Import),
    Remove {
        #[arg(value_name = "TEAM")]
        saved_team: String,
    },
}

#[derive(Args)]
pub struct Import {
    pub file: PathBuf,
    #[arg(long, value_parser = Name::new)]
    pub name: Option<Name>,
    #[arg(long = "team", value_name = "X")]
    pub table_team: Option<String>,
    #[arg(long, value_name = "Y")]
    pub year: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    pub pitcher: Option<Name>,
    #[arg(long, value_name = "FILE")]
    pub people: Option<PathBuf>,
    #[arg(long)]
    pub replace: bool,
}

#[derive(Args)]
pub struct Pairing {
    pub away: String,
    pub home: String,
    #[command(flatten)]
    pub length: InningsArg,
}

#[derive(Args)]
pub struct Sim {
    #[command(flatten)]
    pub pairing: Pairing,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(GAMES))]
    pub games: u64,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub chance: SeedArg,
}

#[derive(Args)]
pub struct Lineup {
    pub team: String,
    #[arg(long)]
    pub apply: bool,
    #[command(flatten)]
    pub length: InningsArg,
}

#[derive(Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> NonZeroUsize {
        let asked = self
            .threads
            .and_then(|threads| NonZeroUsize::new(threads.into()));
        asked.unwrap_or_else(crate::battle::bulk::all_cores)
    }
}

#[derive(Args)]
pub struct Rules {
    #[arg(long, value_name = "N", value_parser = rounds)]
    pub rounds: Option<Rounds>,
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = time_limit)]
    time_limit: TimeLimit,
}

impl Rules {
    pub fn setup(&self, kind: BattleKind, has_human: bool, seed: Seed) -> Setup {
        Setup {
            time_limit: self.time_limit,
            ..Setup::new(
                kind,
                self.rounds.unwrap_or(kind.usual_rounds(has_human)),
                seed,
            )
        }
    }
}

// What every command that plays battles in bulk takes.
#[derive(Args)]
pub struct BulkArgs {
    #[command(flatten)]
    pub rules: Rules,
    #[command(flatten)]
    pub threads: Threads,
    #[command(flatten)]
    pub chance: SeedArg,
}

#[derive(Args)]
pub struct Battle {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub a: String,
    pub b: String,
    #[arg(long, value_name = "N", default_value = "1", value_parser = value_parser!(u64).range(GAMES))]
    pub games: u64,
    #[command(flatten)]
    pub many: BulkArgs,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum Bots {
    List,
    New {
        #[arg(value_name = KINDS)]
        kind: BattleKind,
        #[arg(value_name = "NAME", value_parser = Name::new)]
        bot_name: Name,
    },
    Check {
        #[arg(value_name = KINDS)]
        kind: BattleKind,
        bot: String,
        #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = time_limit)]
        time_limit: TimeLimit,
        #[command(flatten)]
        chance: SeedArg,
    },
}

#[derive(Args)]
pub struct League {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    #[arg(value_name = "BOT", required = true)]
    pub bots: Vec<String>,
    #[arg(long = "games", value_name = "N", default_value = "20", value_parser = value_parser!(u64).range(1..=league::MOST_GAMES))]
    pub games_each: u64,
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    #[command(flatten)]
    pub many: BulkArgs,
}

#[derive(Args)]
pub struct Compare {
    #[arg(value_name = KINDS)]
    pub kind: BattleKind,
    pub new: String,
    pub old: String,
    #[arg(long = "games", value_name = "N", default_value = "4000", value_parser = value_parser!(u64).range(GAMES))]
    pub most_games: u64,
    #[command(flatten)]
    pub many: BulkArgs,
}

#[derive(Args)]
pub struct Host {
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

#[derive(Args)]
pub struct Join {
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

const KINDS: &str = "zone|digits";
const GAMES: std::ops::RangeInclusive<u64> = 1..=10_000_000_000;

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        &[Language::En, Language::Ko]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Language::En => "en".into(),
            Language::Ko => "ko".into(),
        })
    }
}

impl ValueEnum for BattleKind {
    fn value_variants<'a>() -> &'a [BattleKind] {
        &BattleKind::BOTH
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.id().into())
    }
}

fn rounds(text: &str) -> Result<Rounds, &'static str> {
    text.parse().unwrap_or(0_u32).try_into()
}

fn time_limit(text: &str) -> Result<TimeLimit, &'static str> {
    text.parse().unwrap_or(0.0_f64).try_into()
}

fn innings(text: &str) -> Result<Innings, &'static str> {
    text.parse().unwrap_or(0_u8).try_into()
}
