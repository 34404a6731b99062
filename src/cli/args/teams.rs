//! The arguments of the commands that find, show and save teams.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::game::Name;

/// The commands under `teams`.
#[derive(Subcommand)]
pub enum TeamsCommand {
    List,
    Show {
        team: String,
    },
    Export(ExportArgs),
    Import(Box<ImportArgs>),
    Copy(CopyArgs),
    Totals {
        #[arg(value_name = "TEAM", value_parser = Name::new)]
        scored_team: Name,
        #[arg(long = "apply")]
        apply_totals: bool,
    },
    Remove {
        #[arg(value_name = "TEAM")]
        saved_team: String,
    },
}

/// The arguments of `teams copy`.
#[derive(Args)]
pub struct CopyArgs {
    pub team: String,
    #[arg(long = "name", value_name = "NAME", value_parser = Name::new)]
    pub copy_name: Option<Name>,
    #[arg(long)]
    pub replace: bool,
}

/// The arguments of `teams export`.
#[derive(Args)]
pub struct ExportArgs {
    pub team: String,
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub export_file: Option<PathBuf>,
    #[arg(long = "replace", requires = "export_file")]
    pub replace_file: bool,
}

/// The arguments of `teams import`.
#[derive(Args)]
pub struct ImportArgs {
    pub file: PathBuf,
    #[arg(long, value_name = "FILE")]
    pub pitching: Option<PathBuf>,
    #[arg(long, value_parser = Name::new)]
    pub name: Option<Name>,
    #[arg(long = "team", value_name = "X")]
    pub table_team: Option<String>,
    #[arg(long, value_name = "Y")]
    pub year: Option<String>,
    #[arg(long = "league", value_name = "L")]
    pub table_league: Option<String>,
    #[arg(long, value_name = "SHEET")]
    pub sheet: Option<String>,
    #[arg(long, value_name = "SHEET")]
    pub pitching_sheet: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
    #[arg(long, value_name = "NAME", value_parser = Name::new)]
    pub pitcher: Option<Name>,
    #[arg(long, value_name = "FILE")]
    pub people: Option<PathBuf>,
    #[arg(long)]
    pub replace: bool,
}
