//! The commands under `teams`, and finding the team of an argument.

use serde::Serialize;

use super::args::{CopyArgs, ImportArgs, TeamsCommand};
use super::console::{CliError, CliResult, Console, OutputMode, is_yes};
use super::{team_export, team_table, team_totals};
use crate::formats::encoding::TextEncoding;
use crate::formats::import::{ImportOptions, PitchingTable};
use crate::formats::table::Filter;
use crate::formats::team_file::{TeamFile, TeamJson};
use crate::game::Name;
use crate::store::{Error, FoundTeam, Overwrite, read_roster};
use crate::view::name_of_own_copy;
use crate::words::text;

/// What `teams list --json` prints.
#[derive(Serialize)]
struct TeamListJson<'a> {
    teams: Vec<TeamJson<'a>>,
}

/// What `teams remove --json` prints.
#[derive(Serialize)]
struct RemovedJson<'a> {
    removed: &'a Name,
}

/// Runs one of the commands under `teams`.
pub fn run(console: &Console, command: TeamsCommand) -> CliResult {
    match command {
        TeamsCommand::List => list(console),
        TeamsCommand::Show { team } => show(console, find(console, &team)?.contents()),
        TeamsCommand::Export(arguments) => team_export::run(
            console,
            find(console, &arguments.team)?.contents(),
            &arguments,
        ),
        TeamsCommand::Import(arguments) => import(console, *arguments),
        TeamsCommand::Copy(arguments) => copy(console, arguments),
        TeamsCommand::Totals {
            scored_team,
            apply_totals,
        } => team_totals::run(console, &scored_team, apply_totals),
        TeamsCommand::Remove { saved_team } => remove(console, &saved_team),
    }
}

/// Returns the team that an argument names, after saying what was decided in reading its file.
pub fn find(console: &Console, asked: &str) -> Result<FoundTeam, CliError> {
    let found = console.store.find_team(asked)?;
    if let FoundTeam::InFile(imported) = &found
        && !imported.notes.is_empty()
    {
        let notes = console.words.import_notes(&imported.notes);
        console.eprintln(&format!("{asked}: {notes}"));
    }
    Ok(found)
}

fn list(console: &Console) -> CliResult {
    let saved = console.store.teams();
    for file in &saved.unreadable {
        console.eprintln(&console.words.store_error(&file.error));
    }
    if console.mode == OutputMode::Json {
        let teams = saved.teams.iter().map(|team| team.contents().to_json());
        return console.json(&TeamListJson {
            teams: teams.collect(),
        });
    }
    // A script passes these names back as arguments, so `--ascii` must not respell them.
    let mut names = String::new();
    for team in &saved.teams {
        names += &text::one_line(team.name().as_str());
        names.push('\n');
    }
    console.write_raw(&names)
}

fn show(console: &Console, file: &TeamFile) -> CliResult {
    if console.mode == OutputMode::Json {
        return console.json_text(&file.to_text());
    }
    console.println(team_table::to_text(file, console.words))
}

fn import(console: &Console, arguments: ImportArgs) -> CliResult {
    let mut encoding = None;
    if let Some(name) = &arguments.encoding {
        let unknown = || CliError::Message(console.words.unknown_encoding_name(name));
        encoding = Some(TextEncoding::named(name).ok_or_else(unknown)?);
    }
    let mut pitching = None;
    if arguments.pitching.is_some() || arguments.pitching_sheet.is_some() {
        pitching = Some(PitchingTable {
            path: arguments.pitching.unwrap_or_else(|| arguments.file.clone()),
            sheet: arguments.pitching_sheet,
        });
    }
    let options = ImportOptions {
        name: arguments.name,
        pitcher: arguments.pitcher,
        filter: Filter {
            team: arguments.table_team,
            year: arguments.year,
            league: arguments.table_league,
        },
        sheet: arguments.sheet,
        encoding,
        people: arguments.people,
        pitching,
    };
    let imported = read_roster(&arguments.file, &options)?;
    let mut notes = console.words.import_notes(&imported.notes);
    if imported.has_guessed_encoding() {
        notes = format!("{notes}\n{}", console.words.how_to_name_the_encoding());
    }
    save_and_show(
        console,
        &imported.contents,
        overwrite(arguments.replace),
        &notes,
    )
}

fn copy(console: &Console, arguments: CopyArgs) -> CliResult {
    let found = find(console, &arguments.team)?;
    let own_name = &found.roster().name;
    let name = match (arguments.copy_name, &found) {
        (Some(name), _) => name,
        (None, FoundTeam::BuiltIn(_)) => name_of_own_copy(own_name, console.words),
        (None, _) => own_name.clone(),
    };
    let file = found.contents().renamed(name);
    save_and_show(console, &file, overwrite(arguments.replace), "")
}

/// Returns what the `--replace` option allows.
fn overwrite(replace: bool) -> Overwrite {
    if replace {
        Overwrite::SameName
    } else {
        Overwrite::Never
    }
}

/// Saves a new team and prints it, with any `notes` on how it was read.
fn save_and_show(
    console: &Console,
    file: &TeamFile,
    overwrite: Overwrite,
    notes: &str,
) -> CliResult {
    add_or_ask_to_replace(console, file, overwrite)?;
    show(console, file)?;
    let saved = console.words.team_saved(file.team().name.as_str());
    console.status(format!("{notes}\n{saved}").trim())
}

/// Saves a new team. If `overwrite` forbids replacing its namesake, a person's yes still allows it.
fn add_or_ask_to_replace(console: &Console, file: &TeamFile, overwrite: Overwrite) -> CliResult {
    let taken_name = match console.store.add_team(file.clone(), overwrite) {
        Ok(_) => return Ok(()),
        Err(Error::NameTaken(name)) => name,
        Err(error) => return Err(error.into()),
    };
    let words = console.words;
    if !is_confirmed(console, &words.replace_team(&taken_name))? {
        let taken = words.name_taken(&taken_name);
        let advice = words.how_to_replace();
        return Err(CliError::Message(format!("{taken} {advice}")));
    }
    console.store.add_team(file.clone(), Overwrite::SameName)?;
    Ok(())
}

/// Returns whether there is a person who answers `question` with yes.
fn is_confirmed(console: &Console, question: &str) -> Result<bool, CliError> {
    if !console.can_ask() {
        return Ok(false);
    }
    let answer = console.ask_afresh(&format!("{question} [y/N] "))?;
    Ok(is_yes(answer))
}

fn remove(console: &Console, name: &str) -> CliResult {
    let saved = console.store.saved_team(name)?;
    console.store.remove_team(&saved)?;
    let removed = saved.name();
    if console.mode == OutputMode::Json {
        return console.json(&RemovedJson { removed });
    }
    console.println(console.words.team_deleted(removed))
}
