//! Where the table of a league goes, and in which format.

use std::path::{Path, PathBuf};

use super::league_json;
use crate::battle::league::League;
use crate::cli::args::{LeagueArgs, TableFormat};
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::output_file::{IfPresent, OutputFile};
use crate::store::disk;
use crate::view::share::LeagueSheet;
use crate::words::text;

/// What `--format` and `--output` ask for.
pub struct TableOutput {
    format: Option<TableFormat>,
    file: Option<(PathBuf, OutputFile)>,
}

impl TableOutput {
    /// Checks the file of `--output`, so that no league is played whose table has nowhere to go.
    pub fn claim(console: &Console, arguments: &LeagueArgs) -> Result<TableOutput, CliError> {
        let mut file = None;
        if let Some(path) = &arguments.table_file {
            if let Some(state) = &arguments.state
                && disk::is_same_file(path, state)
            {
                return Err(CliError::WrongCall(
                    console.words.output_is_the_state().into(),
                ));
            }
            let if_present = IfPresent::of_flag(arguments.replace_file);
            file = Some((path.clone(), OutputFile::claim(console, path, if_present)?));
        }
        Ok(TableOutput {
            format: arguments.table_format,
            file,
        })
    }

    /// Returns whether either option was given, which keeps the league off the full screen.
    pub fn is_asked_for(&self) -> bool {
        self.format.is_some() || self.file.is_some()
    }

    /// Writes the table of a league that is over. With a file, the format is that file's.
    pub fn write(self, console: &Console, league: &League) -> CliResult {
        let sheet = LeagueSheet {
            league,
            standings: &league.standings(),
            words: console.words,
        };
        let Some((path, file)) = self.file else {
            return print(console, &sheet, self.format.unwrap_or_default());
        };
        // The table is printed even if the file is lost, and the loss is then the error.
        let written = file.write(&in_format(&sheet, self.format.unwrap_or(format_of(&path))));
        let printed = print(console, &sheet, TableFormat::Text);
        written?;
        console.eprintln(&console.words.table_written(&text::path(&path)));
        printed
    }
}

fn print(console: &Console, sheet: &LeagueSheet, format: TableFormat) -> CliResult {
    if console.mode == OutputMode::Json {
        return console.json(&league_json::as_json(
            sheet.league,
            sheet.standings,
            sheet.words,
        ));
    }
    if format == TableFormat::Text {
        return console.println(sheet.to_text());
    }
    console.write_file_text(&in_format(sheet, format))
}

fn in_format(sheet: &LeagueSheet, format: TableFormat) -> String {
    match format {
        TableFormat::Text => text::clean(&sheet.to_text()) + "\n",
        TableFormat::Csv => sheet.to_csv(),
        TableFormat::Markdown => sheet.to_markdown(),
        TableFormat::Html => sheet.to_html_page(),
    }
}

fn format_of(path: &Path) -> TableFormat {
    let has = |extension| disk::has_extension(path, extension);
    if has("csv") {
        TableFormat::Csv
    } else if has("md") || has("markdown") {
        TableFormat::Markdown
    } else if has("html") || has("htm") {
        TableFormat::Html
    } else {
        TableFormat::Text
    }
}
