//! The second step of an import: reading the table that has the same team's pitchers.

use super::{ImportOptions, sheets};
use crate::formats::document::Document;
use crate::formats::table::{self, Filter, Grouping, PeopleTable, RosterTable, Staff, TableKind};
use crate::formats::{ErrorKind, ImportNote, LocatedError, TableError};

/// Returns the staff in `document`. `batters` is what the batters share, such as their team.
pub fn read_staff(
    document: &Document,
    options: &ImportOptions,
    batters: &Filter,
    people: Option<&PeopleTable>,
) -> Result<Staff, LocatedError> {
    let mut notes = Vec::from_iter(document.inferred_encoding.map(ImportNote::Encoding));
    let asked = options
        .pitching
        .as_ref()
        .and_then(|table| table.sheet.as_deref());
    let team = options.filter.team.as_deref();
    let sheet = sheets::choose(document, TableKind::Pitching, asked, team, &mut notes)?;
    let mut staff = read_table(sheet.text, &options.filter, batters, people)
        .map_err(|error| sheet.locate(error))?;
    staff.notes.splice(0..0, notes);
    Ok(staff)
}

/// Returns the names of the sheets that hold pitchers, and no batters.
pub fn pitching_sheets(document: &Document) -> Vec<String> {
    let mut names = Vec::new();
    for sheet in sheets::of_kind(document, TableKind::Pitching) {
        if !RosterTable::has_header(sheet.text, TableKind::Batting) {
            names.push(sheet.name);
        }
    }
    names
}

/// Reads the pitchers who have the team, the year and the league that were `asked` for, or else
/// those of the `batters`, as far as the table has columns for these.
pub fn read_table(
    text: &str,
    asked: &Filter,
    batters: &Filter,
    people: Option<&PeopleTable>,
) -> Result<Staff, LocatedError> {
    let mut filter = Filter::default();
    for grouping in Grouping::ALL {
        let value = asked.get(grouping).or(batters.get(grouping));
        filter.set(grouping, value.map(str::to_owned));
    }
    let mut notes = Vec::new();
    // Each turn takes one value out of the filter, or changes it for the only time.
    let table = loop {
        let error = match RosterTable::read(text, TableKind::Pitching, &filter, people) {
            Ok(table) => break table,
            Err(error) => error,
        };
        match &error.kind {
            ErrorKind::Table(TableError::NoColumnFor(grouping)) => filter.set(*grouping, None),
            ErrorKind::Table(TableError::NotInTable { by, asked, among }) => {
                // The person may have typed the team's code, where this table has its name.
                let as_batters = batters
                    .get(*by)
                    .filter(|value| !table::is_same_name(value, asked));
                match (as_batters, &among[..]) {
                    (Some(value), _) => filter.set(*by, Some(value.to_owned())),
                    // A table of one team may well spell it in its own way.
                    (None, [_] | []) => {
                        let (by, value) = (*by, among.concat());
                        notes.extend(
                            (!value.is_empty()).then_some(ImportNote::OtherGroup { by, value }),
                        );
                        filter.set(by, None);
                    }
                    (None, _) => return Err(error),
                }
            }
            _ => return Err(error),
        }
    };
    let mut staff = Staff::of(table)?;
    staff.notes.splice(0..0, notes);
    Ok(staff)
}
