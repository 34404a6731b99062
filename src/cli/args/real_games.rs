//! The arguments of the commands that score, replay and share games.

use std::num::NonZeroU8;
use std::path::PathBuf;

use clap::builder::TypedValueParser;
use clap::{Args, ValueEnum, value_parser};

use super::scoreboard::parse_innings;
use crate::game::Innings;
use crate::game::real::{Extras, Lineup};

const BATTERS: std::ops::RangeInclusive<i64> =
    *Lineup::BATTERS.start() as i64..=*Lineup::BATTERS.end() as i64;

/// The arguments of `score`.
#[derive(Args)]
pub struct ScoreArgs {
    #[arg(value_name = "AWAY", requires = "scored_home")]
    pub scored_away: Option<String>,
    #[arg(value_name = "HOME")]
    pub scored_home: Option<String>,
    #[arg(long = "innings", value_name = "N", value_parser = parse_innings)]
    pub scored_innings: Option<Innings>,
    #[arg(long, value_name = "KIND")]
    pub extras: Option<Extras>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(BATTERS))]
    pub batters: Option<u8>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=99).try_map(NonZeroU8::try_from))]
    pub run_limit: Option<NonZeroU8>,
    #[arg(long, value_name = "FILE", requires = "scored_away")]
    pub record: Option<PathBuf>,
}

/// A file of games, and which of them is meant.
#[derive(Args)]
pub struct GameFileArgs {
    #[arg(value_name = "FILE")]
    pub record_file: Option<PathBuf>,
    #[arg(long = "game", value_name = "ID")]
    pub game_id: Option<String>,
}

/// The arguments of `box`.
#[derive(Args)]
pub struct BoxArgs {
    #[command(flatten)]
    pub games: GameFileArgs,
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        conflicts_with = "json"
    )]
    pub format: Option<BoxFormat>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum BoxFormat {
    #[default]
    Text,
    #[value(alias = "md")]
    Markdown,
    Html,
    Retrosheet,
}
