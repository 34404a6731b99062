//! The shape of the command line.
//!
//! Its wording is in `words`, where an argument's sentence is found by the name of its field. That
//! wording replaces whatever help clap takes from the doc comments here.

mod battles;
mod command;
mod real_games;
mod scoreboard;
mod seasons;
mod shared;
mod teams;

pub use battles::{
    BattleArgs, BotCheckArgs, BotsCommand, CompareArgs, HostArgs, JoinArgs, LeagueArgs, TableFormat,
};
pub use command::{Cli, Command, GlobalOptions};
pub use real_games::{BoxArgs, BoxFormat, GameFileArgs, ScoreArgs};
pub use scoreboard::{LineupArgs, Pairing, PlayArgs, SimArgs, Terms};
pub use seasons::{ForecastArgs, SeasonCommand, SeriesArgs, SetupArgs};
pub use shared::Threads;
pub use teams::{CopyArgs, ExportArgs, ImportArgs, TeamsCommand};
