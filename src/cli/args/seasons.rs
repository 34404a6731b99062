//! The arguments of `series` and `season`.

use clap::{Args, Subcommand, value_parser};

use super::scoreboard::parse_innings;
use super::shared::{SeedArg, Threads};
use crate::game::real::{Extras, Format};
use crate::game::{Innings, Name};
use crate::season::{BestOf, SeasonLength};

/// The terms of each game, where they are not the usual ones.
#[derive(Args)]
pub struct GameTerms {
    #[arg(long = "innings", value_name = "N", value_parser = parse_innings)]
    pub scored_innings: Option<Innings>,
    #[arg(long, value_name = "KIND")]
    pub extras: Option<Extras>,
}

impl GameTerms {
    pub fn or(&self, usual: Format) -> Format {
        Format::new(
            self.scored_innings.unwrap_or(usual.innings),
            self.extras.unwrap_or(usual.extras),
        )
    }
}

/// The arguments of `series`.
#[derive(Args)]
pub struct SeriesArgs {
    #[arg(value_name = "A")]
    pub first_team: String,
    #[arg(value_name = "B")]
    pub second_team: String,
    #[arg(long, value_name = "N", default_value = "7", value_parser = parse_best_of)]
    pub best_of: BestOf,
    #[command(flatten)]
    pub terms: GameTerms,
    #[command(flatten)]
    pub chance: SeedArg,
}

/// The teams and the terms of a season.
#[derive(Args)]
pub struct SetupArgs {
    #[arg(value_name = "TEAM", conflicts_with = "season_year")]
    pub season_teams: Vec<String>,
    #[arg(long = "year", value_name = "YEAR")]
    pub season_year: Option<u16>,
    #[arg(long = "games", value_name = "N", value_parser = parse_length)]
    pub season_games: Option<SeasonLength>,
    #[command(flatten)]
    pub terms: GameTerms,
    #[command(flatten)]
    pub chance: SeedArg,
}

#[derive(Subcommand)]
pub enum SeasonCommand {
    New {
        #[arg(value_name = "NAME", value_parser = Name::new)]
        season_name: Name,
        #[command(flatten)]
        setup: SetupArgs,
    },
    Play {
        #[arg(value_name = "NAME")]
        season_name: String,
        #[arg(long, value_name = "N", value_parser = parse_days)]
        days: Option<u16>,
        #[command(flatten)]
        threads: Threads,
    },
    Show {
        #[arg(value_name = "NAME")]
        season_name: String,
        #[arg(long = "team", value_name = "TEAM", conflicts_with = "json")]
        season_team: Option<String>,
    },
    List,
    Remove {
        #[arg(value_name = "NAME")]
        season_name: String,
    },
    Forecast(ForecastArgs),
}

/// The arguments of `season forecast`.
#[derive(Args)]
pub struct ForecastArgs {
    #[command(flatten)]
    pub setup: SetupArgs,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=10_000_000))]
    pub seasons: u64,
    #[command(flatten)]
    pub threads: Threads,
}

/// What is no number counts as 0, so its error lists the choices too.
fn parse_best_of(text: &str) -> Result<BestOf, &'static str> {
    BestOf::try_from(text.parse::<u8>().unwrap_or(0))
}

fn parse_length(text: &str) -> Result<SeasonLength, String> {
    let length = text.parse().ok().and_then(SeasonLength::new);
    length.ok_or_else(|| format!("not 1 to {}", SeasonLength::MOST))
}

/// More days than any season has simply play it through.
fn parse_days(text: &str) -> Result<u16, &'static str> {
    match text.parse::<u64>() {
        Ok(days @ 1..) => Ok(u16::try_from(days).unwrap_or(u16::MAX)),
        _ => Err("not a whole number from 1"),
    }
}
