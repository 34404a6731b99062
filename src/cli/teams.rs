//! `teams list`, `show`, `export`, `import` and `remove`.

use serde_json::json;

use super::args::{Import, Teams};
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::import::Options;
use crate::formats::table::{self, Filter};
use crate::formats::team_file::TeamFile;
use crate::game::Slot;
use crate::store::{Error, FoundTeam, Overwrite, read_roster};
use crate::words::text;

pub fn run(console: &Console, command: Teams) -> CliResult {
    match command {
        Teams::List => list(console),
        Teams::Show { team } => show(console, &find(console, &team)?.contents()),
        Teams::Export { team, csv } => {
            let file = find(console, &team)?.contents();
            console.write_raw(&if csv {
                table::to_csv(&file.team)
            } else {
                file.to_text()
            })
        }
        Teams::Import(arguments) => import(console, arguments),
        Teams::Remove { saved_team } => {
            let saved = console.store.saved_team(&saved_team)?;
            console.store.remove_team(&saved)?;
            match console.mode {
                OutputMode::Json => console.json(&json!({ "removed": saved.name() })),
                _ => console.println(console.words.team_deleted(saved.name())),
            }
        }
    }
}

/// Returns the team that an argument names, after saying what was decided in reading its file.
pub fn find(console: &Console, asked: &str) -> Result<FoundTeam, CliError> {
    let found = console.store.find_team(asked)?;
    if let FoundTeam::InFile(imported) = &found
        && !imported.notes.is_empty()
    {
        console.eprintln(&format!(
            "{asked}: {}",
            console.words.import_notes(&imported.notes)
        ));
    }
    Ok(found)
}

fn list(console: &Console) -> CliResult {
    let saved_teams = console.store.teams();
    saved_teams
        .unreadable
        .iter()
        .for_each(|error| console.eprintln(&console.words.store_error(&error.error)));
    let teams = saved_teams.teams.iter().map(|saved| saved.contents());
    match console.mode {
        OutputMode::Json => {
            console.json(&json!({ "teams": teams.map(TeamFile::to_json).collect::<Vec<_>>() }))
        }
        _ => console.write_raw(
            &teams
                .map(|team| format!("{}\n", team.team.name))
                .collect::<String>(),
        ),
    }
}

fn show(console: &Console, file: &TeamFile) -> CliResult {
    let team = &file.team;
    if console.mode == OutputMode::Json {
        return console.write_raw(&file.to_text());
    }
    let batter = |slot: Slot| {
        let batter = team.batter(slot);
        vec![
            slot.number().to_string(),
            batter.name.to_string(),
            batter.average.to_string(),
        ]
    };
    let rows: Vec<_> = Slot::all()
        .map(batter)
        .chain([vec!["P".into(), team.pitcher.to_string()]])
        .collect();
    console.println(format!(
        "{}\n{}",
        team.name,
        text::table(&rows, 2).join("\n")
    ))
}

fn import(console: &Console, arguments: Import) -> CliResult {
    let Import {
        file,
        name,
        table_team,
        year,
        pitcher,
        people,
        replace,
    } = arguments;
    let options = Options {
        name,
        pitcher,
        filter: Filter {
            team: table_team,
            year,
        },
        people,
    };
    let (imported, words) = (read_roster(&file, &options)?, console.words);
    let save = |existing| console.store.add_team(imported.to_team_file(), existing);
    match save(if replace {
        Overwrite::SameName
    } else {
        Overwrite::Never
    }) {
        Err(Error::NameTaken(name)) => {
            let question = format!("{} [y/N] ", words.replace_team(&name));
            let answer = if console.can_ask() {
                console.ask(&question)?
            } else {
                None
            };
            if !answer.is_some_and(|answer| {
                ["y", "yes", "ㅛ", "예", "네"].contains(&answer.to_lowercase().as_str())
            }) {
                return Err(CliError::Message(format!(
                    "{} {}",
                    words.name_taken(&name),
                    words.how_to_replace()
                )));
            }
            save(Overwrite::SameName)?
        }
        other => other?,
    };
    show(console, &imported.to_team_file())?;
    let report = format!(
        "{}\n{}",
        words.import_notes(&imported.notes),
        words.team_saved(imported.team.name.as_str())
    );
    console.status(report.trim())
}
