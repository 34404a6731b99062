//! From any roster file to a team, with a note for everything that was decided on the way.

use std::path::PathBuf;

use crate::formats::encoding::Text;
use crate::formats::table::{self, Filter};
use crate::formats::{
    ImportNote, LocatedError, Roster, SizeLimit, TableError, TeamError, TextError,
    UnknownTeamFields, json, team_file,
};
use crate::game::{Batter, Name, NameError, Team};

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
    pub unknown: UnknownTeamFields,
    pub notes: Vec<ImportNote>,
}

impl Imported {
    /// Returns the file that the team is saved in.
    pub fn to_team_file(&self) -> team_file::TeamFile {
        team_file::TeamFile {
            team: self.team.clone(),
            unknown: self.unknown.clone(),
        }
    }
}

pub fn team(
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
        unknown,
    } = match text.content.trim_start().as_bytes() {
        [] => return Err(TextError::Empty.into()),
        [b'<', ..] => return Err(TextError::WebPage.into()),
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
        None => Name::new(file_name).map_err(TeamError::FileName)?,
    };
    let pitcher = match options.pitcher.clone().or(pitcher) {
        Some(pitcher) => pitcher,
        None => {
            let placeholder = placeholder(&batters).map_err(TeamError::Name)?;
            notes.insert(0, ImportNote::NoPitcher(placeholder.clone()));
            placeholder
        }
    };
    Ok(Imported {
        team: Team::new(name, batters, pitcher),
        unknown,
        notes,
    })
}

fn json_roster(text: &str, filter: &Filter) -> Result<Roster, LocatedError> {
    SizeLimit::SMALL.check(text.len() as u64)?;
    match filter.groupings().next() {
        Some(grouping) => Err(TableError::NoColumnFor(grouping).into()),
        None => team_file::roster(&json::open(text, team_file::FORMAT)?),
    }
}

/// It is stored with the team, so it follows the roster's language, not the screen's.
fn placeholder(batters: &[Batter]) -> Result<Name, NameError> {
    let korean = batters.iter().any(|batter| batter.name.has_hangul());
    Name::new(if korean { "미정" } else { "TBD" })
}

#[cfg(test)]
mod tests;
