//! The arguments of the commands that play and weigh games.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::shared::{SeedArg, Threads, games_parser};
use crate::game::real::{Extras, Managers};
use crate::game::{Innings, Rules};

/// The options that say what kind of game is meant. Their defaults depend on the teams.
#[derive(Args)]
pub struct Terms {
    #[arg(long, value_name = "RULES", value_parser = rules_parser(), ignore_case = true)]
    pub rules: Option<Rules>,
    #[arg(long, value_name = "N", value_parser = parse_innings)]
    pub innings: Option<Innings>,
    #[arg(long, value_name = "KIND")]
    pub extras: Option<Extras>,
}

/// The arguments of `play`.
#[derive(Args)]
pub struct PlayArgs {
    #[arg(requires = "home")]
    pub away: Option<String>,
    pub home: Option<String>,
    #[command(flatten)]
    pub terms: Terms,
    #[arg(long, value_name = "away|home|both", ignore_case = true)]
    pub manage: Option<Managers>,
    #[command(flatten)]
    pub chance: SeedArg,
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

/// Two teams and the terms of their game, which are the arguments of `odds`.
#[derive(Args)]
pub struct Pairing {
    pub away: String,
    pub home: String,
    #[command(flatten)]
    pub terms: Terms,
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
    pub terms: Terms,
}

/// Returns the parser for the name of a set of rules. It lists the names for shell completions.
fn rules_parser() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::BOTH.map(Rules::name)).map(|name| {
        if name.eq_ignore_ascii_case(Rules::Real.name()) {
            Rules::Real
        } else {
            Rules::Classic
        }
    })
}

/// Parses a number of innings. What is no number counts as 0, so its error gives the range too.
pub(super) fn parse_innings(text: &str) -> Result<Innings, &'static str> {
    let innings: u8 = text.parse().unwrap_or(0);
    Innings::try_from(innings)
}

impl ValueEnum for Managers {
    fn value_variants<'a>() -> &'a [Managers] {
        &Managers::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let name = match self {
            Managers::Away => "away",
            Managers::Home => "home",
            Managers::Both => "both",
        };
        Some(name.into())
    }
}
