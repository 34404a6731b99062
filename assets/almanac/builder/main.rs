//! Rebuilds the almanac's data file from the CSV files of the Lahman Baseball Database.
//!
//! `assets/almanac/README.md` describes the file.

mod club_names;
mod counts;
mod error;
mod league;
mod names;
mod pack;
mod source;
mod table;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use error::Error;

/// Rebuilds the almanac's data file. The same CSV files always give the same bytes.
#[derive(Parser)]
#[command(name = "build-almanac")]
struct Arguments {
    /// The folder that holds Teams.csv, People.csv, Batting.csv, Pitching.csv and Appearances.csv
    folder: PathBuf,
    /// The file to write, normally assets/almanac/almanac.bin
    output: PathBuf,
}

#[expect(clippy::print_stderr, reason = "this tool has no other console")]
fn main() -> ExitCode {
    let Arguments { folder, output } = Arguments::parse();
    let written = build(&folder).and_then(|bytes| {
        std::fs::write(&output, bytes).map_err(|cause| Error::Write { output, cause })
    });
    match written {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the data file that the CSV files in `folder` give.
fn build(folder: &Path) -> Result<Vec<u8>, Error> {
    let mut teams = source::read_teams(folder)?;
    let people = names::read_people(folder)?;

    let leagues = league::settle_all(&mut teams);
    for team in &mut teams {
        team.players.retain(|_, player| player.batted_or_pitched());
        names::name_players(team, &people)?;
    }
    Ok(pack::data_file(&leagues, teams))
}
