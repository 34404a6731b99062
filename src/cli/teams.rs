//! `teams list`, `show`, `export`, `import` and `remove`.

use serde_json::json;

use super::args::{Import, Teams};
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::import::{self, Options};
use crate::formats::table::{self, Filter};
use crate::formats::team_file;
use crate::game::{Slot, Team};
use crate::store::{Error, Overwrite, SavedTeam};
use crate::words::text;

pub fn run(console: &Console, command: Teams) -> CliResult {
    match command {
        Teams::List => list(console),
        Teams::Show { team } => show(console, &find(console, &team)?.0),
        Teams::Export { team, csv } => {
            let (team, _) = find(console, &team)?;
            console.write_raw(&if csv {
                table::to_csv(&team)
            } else {
                team_file::to_text(&team)
            })
        }
        Teams::Import(arguments) => import(console, arguments),
        Teams::Remove { saved_team } => {
            let saved = console.store.saved_team(&saved_team)?;
            console.store.remove_team(&saved)?;
            match console.mode {
                OutputMode::Json => console.json(&json!({ "removed": saved.team.name })),
                _ => console.println(console.words.team_deleted(&saved.team.name)),
            }
        }
    }
}

/// A TEAM of the command line, and its saved copy if it is a saved one.
pub fn find(console: &Console, asked: &str) -> Result<(Team, Option<SavedTeam>), CliError> {
    let (imported, saved) = console.store.find_team(asked)?;
    if !imported.notes.is_empty() {
        console.eprintln(&format!(
            "{asked}: {}",
            console.words.import_notes(&imported.notes)
        ));
    }
    Ok((imported.team, saved))
}

fn list(console: &Console) -> CliResult {
    let saved_teams = console.store.teams();
    saved_teams
        .unreadable
        .iter()
        .for_each(|error| console.eprintln(&console.words.store_error(error)));
    let teams = saved_teams.teams.iter().map(|saved| &saved.team);
    match console.mode {
        OutputMode::Json => {
            console.json(&json!({ "teams": teams.map(team_file::body).collect::<Vec<_>>() }))
        }
        _ => console.write_raw(
            &teams
                .map(|team| format!("{}\n", team.name))
                .collect::<String>(),
        ),
    }
}

fn show(console: &Console, team: &Team) -> CliResult {
    if console.mode == OutputMode::Json {
        return console.write_raw(&team_file::to_text(team));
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
    let (imported, words) = (import::read(&file, &options)?, console.words);
    let save = |existing| console.store.save_team(&imported.team, existing);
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
    show(console, &imported.team)?;
    let report = format!(
        "{}\n{}",
        words.import_notes(&imported.notes),
        words.team_saved(imported.team.name.as_str())
    );
    console.status(report.trim())
}
