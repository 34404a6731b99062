//! From any roster file to a team, with a note for everything that was decided on the way.

use std::path::{Path, PathBuf};

use crate::formats::encoding::Text;
use crate::formats::table::{self, Filter};
use crate::formats::{json, team_file};
use crate::game::{AverageError, Batter, Name, NameError, Team};
use crate::store::disk::{self, Limit};
use crate::store::{Cause, Error, LocatedError};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub name: Option<Name>,
    pub pitcher: Option<Name>,
    pub filter: Filter,
    /// The Lahman table that turns player ids into names.
    pub people: Option<PathBuf>,
}

#[derive(Debug)]
pub struct Imported {
    pub team: Team,
    pub notes: Vec<ImportNote>,
}

/// What a file itself says of a team.
#[derive(Debug)]
pub struct Roster {
    pub name: Option<Name>,
    pub batters: [Batter; Team::BATTERS],
    pub pitcher: Option<Name>,
    pub notes: Vec<ImportNote>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ImportNote {
    Encoding(&'static str),
    /// There was no header. Columns count from 1.
    Columns {
        name: usize,
        average: usize,
    },
    Rounded,
    WorkedOut,
    Reordered,
    NoPitcher(Name),
    LeftOut(Vec<LeftOut>),
}

impl ImportNote {
    pub fn add_to(self, notes: &mut Vec<ImportNote>) {
        if !notes.contains(&self) {
            notes.push(self);
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    pub name: String,
    pub reason: Reason,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    Name(NameError),
    Average { text: String, error: AverageError },
    FewerAtBats(u32),
    FewerAppearances(u32),
    AfterTheFirstNine,
    Pitcher,
}

pub fn read(path: &Path, options: &Options) -> Result<Imported, Error> {
    let is_json = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let text = disk::read_text(path, if is_json { Limit::SMALL } else { Limit::LARGE })?;
    let people = options
        .people
        .as_deref()
        .map(table::People::read)
        .transpose()?;
    team(&text, &disk::stem(path), options, people.as_ref())
        .map_err(|error_at| error_at.in_file(path))
}

fn team(
    text: &Text,
    file_name: &str,
    options: &Options,
    people: Option<&table::People>,
) -> Result<Imported, LocatedError> {
    let Roster {
        name,
        batters,
        pitcher,
        mut notes,
    } = match text.content.trim_start().as_bytes() {
        [] => return Err(Cause::Empty.into()),
        [b'<', ..] => return Err(Cause::WebPage.into()),
        // A comment or a Markdown fence before JSON gets JSON's message, not a table's.
        [b'/' | b'`', ..] if text.content.contains("\"batters\"") => {
            json_roster(&text.content, &options.filter)?
        }
        [b'{', ..] | [b'[', b'\n' | b' ' | b'{' | b']', ..] => {
            json_roster(&text.content, &options.filter)?
        }
        _ => table::Table::read(&text.content, &options.filter, people)?.roster()?,
    };
    if let Some(encoding) = text.inferred {
        notes.insert(0, ImportNote::Encoding(encoding));
    }
    let name = match options.name.clone().or(name) {
        Some(name) => name,
        None => Name::new(file_name).map_err(Cause::FileName)?,
    };
    let pitcher = match options.pitcher.clone().or(pitcher) {
        Some(pitcher) => pitcher,
        None => {
            let placeholder = placeholder(&batters).map_err(Cause::Name)?;
            notes.insert(0, ImportNote::NoPitcher(placeholder.clone()));
            placeholder
        }
    };
    Ok(Imported {
        team: Team::new(name, batters, pitcher),
        notes,
    })
}

fn json_roster(text: &str, filter: &Filter) -> Result<Roster, LocatedError> {
    Limit::SMALL.check(text.len() as u64)?;
    match filter.groupings().next() {
        Some(grouping) => Err(Cause::NoColumnFor(grouping).into()),
        None => team_file::roster(&json::document(text)?),
    }
}

/// It is stored with the team, so it follows the roster's language, not the screen's.
fn placeholder(batters: &[Batter]) -> Result<Name, NameError> {
    let korean = batters.iter().any(|batter| batter.name.has_hangul());
    Name::new(if korean { "미정" } else { "TBD" })
}

#[cfg(test)]
mod tests;
