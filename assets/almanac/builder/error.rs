//! Why the data file could not be built.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {cause}", file.display())]
    Read { file: PathBuf, cause: csv::Error },
    #[error("{file} has no column {column}")]
    NoColumn { file: String, column: String },
    #[error("{file}, line {line}: {problem}")]
    Row {
        file: String,
        line: u64,
        problem: String,
    },
    #[error("Teams.csv has no team of the American or National League from 1901")]
    NoTeams,
    #[error("People.csv has no row for {player}, who played for {team} in {year}")]
    NoPerson {
        player: String,
        team: String,
        year: u32,
    },
    #[error("{team} of {year} has too few players: a team needs nine batters and a pitcher")]
    TooFewPlayers { team: String, year: u32 },
    #[error("cannot write {}: {cause}", output.display())]
    Write { output: PathBuf, cause: io::Error },
}
