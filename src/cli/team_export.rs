//! `teams export`: a whole team as JSON or CSV, printed or written to a file.

use std::path::Path;

use serde::Serialize;

use super::args::ExportArgs;
use super::console::{CliResult, Console, OutputMode};
use super::output_file::{IfPresent, OutputFile};
use crate::formats::table;
use crate::formats::team_file::TeamFile;
use crate::game::Name;
use crate::store::disk;

/// What `teams export --output FILE --json` prints.
#[derive(Serialize)]
struct ExportedJson<'a> {
    exported: &'a Name,
    file: &'a str,
}

pub fn run(console: &Console, team: &TeamFile, arguments: &ExportArgs) -> CliResult {
    match &arguments.export_file {
        Some(path) => write(console, team, path, arguments),
        None if arguments.csv => console.write_file_text(&table::to_csv(team.roster())),
        None => console.json_text(&team.to_text()),
    }
}

fn write(console: &Console, team: &TeamFile, path: &Path, arguments: &ExportArgs) -> CliResult {
    let contents = if arguments.csv || disk::has_extension(path, "csv") {
        table::to_csv(team.roster())
    } else {
        team.to_text()
    };
    let shown_path = path.to_string_lossy();
    OutputFile::claim(console, path, IfPresent::of_flag(arguments.replace_file))?
        .write(&contents)?;

    let exported = &team.roster().name;
    if console.mode == OutputMode::Json {
        let file = &shown_path;
        return console.json(&ExportedJson { exported, file });
    }
    console.println(console.words.exported_to(exported, &shown_path))
}
