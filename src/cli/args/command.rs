//! The list of commands, and the options that go with any of them.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::battles::{BattleArgs, BotsCommand, CompareArgs, HostArgs, JoinArgs, LeagueArgs};
use super::real_games::{BoxArgs, GameFileArgs, ScoreArgs};
use super::scoreboard::{LineupArgs, Pairing, PlayArgs, SimArgs};
use super::seasons::{SeasonCommand, SeriesArgs};
use super::shared::SeedArg;
use super::teams::TeamsCommand;
use crate::store::Language;

/// Where the global options stand in a command's help, which is after its own.
const GLOBAL_OPTIONS_ORDER: usize = 100;

/// A whole command line. The default is `dugout` with no arguments.
#[derive(Parser, Default)]
#[command(name = "dugout", bin_name = "dugout", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: GlobalOptions,
}

/// The options that may stand anywhere on the line.
#[derive(Args, Default)]
#[command(next_display_order = GLOBAL_OPTIONS_ORDER)]
pub struct GlobalOptions {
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

/// A command with its arguments, in the order that the help lists them.
#[derive(Subcommand)]
pub enum Command {
    Play(PlayArgs),
    Series(SeriesArgs),
    #[command(subcommand)]
    Season(SeasonCommand),
    Practice(SeedArg),
    Score(ScoreArgs),
    Replay(GameFileArgs),
    Box(BoxArgs),
    #[command(subcommand)]
    Teams(TeamsCommand),
    Almanac {
        #[arg(value_name = "WORDS")]
        search_words: Vec<String>,
    },
    Odds(Pairing),
    Sim(SimArgs),
    Lineup(LineupArgs),
    Battle(BattleArgs),
    #[command(subcommand)]
    Bots(BotsCommand),
    League(LeagueArgs),
    Compare(CompareArgs),
    Host(HostArgs),
    Join(JoinArgs),
    Completions {
        shell: clap_complete::Shell,
    },
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        &[Language::En, Language::Ko]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let code = match self {
            Language::En => "en",
            Language::Ko => "ko",
        };
        Some(code.into())
    }
}
