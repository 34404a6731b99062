//! From any roster file to a team, with a note for everything that was decided on the way.
//!
//! Each kind of file is read into a [`PartialTeam`], and then the same steps fill in what it lacks. To
//! read one more kind, add it to `FileKind` and to `read_partial_team`.

mod file_kind;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use self::file_kind::FileKind;
use crate::formats::encoding::Text;
use crate::formats::table::{Filter, PeopleTable, RosterTable};
use crate::formats::team_file::{self, TeamFile};
use crate::formats::{
    ImportNote, LocatedError, PartialTeam, SizeLimit, TableError, TeamError, TextError,
};
use crate::game::roster::{Hitter, Pitcher};
use crate::game::{Name, NameError};

/// What a person may say about an import, besides which file to read.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The team's name, in place of the one in the file.
    pub name: Option<Name>,
    /// The pitcher's name, in place of the one in the file.
    pub pitcher: Option<Name>,
    pub filter: Filter,
    /// The Lahman table that turns player ids into names.
    pub people: Option<PathBuf>,
}

/// A team that has been read from a file, and is yet to be saved.
#[derive(Debug)]
pub struct Imported {
    /// The file that the team is saved in.
    pub contents: TeamFile,
    pub notes: Vec<ImportNote>,
}

/// Returns the team in a file's text. It is called `file_name` if nothing else names it.
///
/// `people` is what the caller has read from the path in [`ImportOptions::people`].
pub fn team(
    text: &Text,
    file_name: &str,
    options: &ImportOptions,
    people: Option<&PeopleTable>,
) -> Result<Imported, LocatedError> {
    let mut partial = read_partial_team(&text.content, &options.filter, people)?;
    let mut notes = Vec::new();

    let name = match options.name.clone().or(partial.name.take()) {
        Some(name) => name,
        None => Name::new(file_name).map_err(TeamError::FileName)?,
    };
    let asked_pitcher = options.pitcher.clone().map(Pitcher::named);
    let starter = match partial.starter.take().or(asked_pitcher) {
        Some(starter) => starter,
        None => {
            let placeholder = placeholder_pitcher(&partial.batters).map_err(TeamError::Name)?;
            notes.push(ImportNote::NoPitcher(placeholder.clone()));
            Pitcher::named(placeholder)
        }
    };
    if let Some(encoding) = text.inferred {
        notes.push(ImportNote::Encoding(encoding));
    }
    notes.append(&mut partial.notes);

    let mut contents = TeamFile::completed(partial, name, starter);
    if let Some(pitcher) = &options.pitcher {
        contents = contents.with_starter(pitcher.clone());
    }
    Ok(Imported { contents, notes })
}

/// Reads a text with the reader for its kind of file.
fn read_partial_team(
    text: &str,
    filter: &Filter,
    people: Option<&PeopleTable>,
) -> Result<PartialTeam, LocatedError> {
    match FileKind::of(text) {
        FileKind::Empty => Err(TextError::Empty.into()),
        FileKind::WebPage => Err(TextError::WebPage.into()),
        FileKind::Json => read_json(text, filter),
        FileKind::Table => RosterTable::read(text, filter, people)?.choose_team(),
    }
}

/// Reads a team's JSON, which has no teams or years for a filter to choose among.
fn read_json(text: &str, filter: &Filter) -> Result<PartialTeam, LocatedError> {
    SizeLimit::SMALL.check(text.len() as u64)?;
    if let Some(grouping) = filter.groupings().next() {
        return Err(TableError::NoColumnFor(grouping).into());
    }
    team_file::parse_partial(text)
}

/// Returns the name for a pitcher whom nobody has named.
///
/// It is stored with the team, so it follows the roster's language, not the screen's.
fn placeholder_pitcher(batters: &[Hitter]) -> Result<Name, NameError> {
    let is_korean = batters.iter().any(|batter| batter.name.has_hangul());
    Name::new(if is_korean { "미정" } else { "TBD" })
}
