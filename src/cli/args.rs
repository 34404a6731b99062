//! The shape of the command line. Its wording is in `words`, so there are no doc comments here for clap.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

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
    Play(Play),
    Practice(Chance),
    Replay {
        #[arg(value_name = "FILE")]
        record_file: PathBuf,
    },
    #[command(subcommand)]
    Teams(Teams),
}

#[derive(Args)]
pub struct Chance {
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

impl Chance {
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(crate::ui::fresh_seed)
    }
}

#[derive(Args)]
pub struct Length {
    #[arg(long, value_name = "N", default_value = "6", value_parser = innings)]
    pub innings: Innings,
}

#[derive(Args)]
pub struct Play {
    #[arg(requires = "home")]
    pub away: Option<String>,
    pub home: Option<String>,
    #[command(flatten)]
    pub length: Length,
    #[command(flatten)]
    pub chance: Chance,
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
        #[arg(long)]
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

fn innings(text: &str) -> Result<Innings, &'static str> {
    text.parse().unwrap_or(0_u8).try_into()
}
