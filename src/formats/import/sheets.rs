//! Choosing among the sheets of a workbook, or the tables of a page.

use std::collections::HashSet;

use crate::formats::document::Document;
use crate::formats::table::{self, RosterTable, TableKind};
use crate::formats::{ErrorKind, ImportNote, LocatedError, TableError};

/// How many sheets are searched for a header, which keeps a page of countless tables quick. A later
/// one can still be asked for.
const MOST_SEARCHED: usize = 1_000;

/// One sheet of a document.
#[derive(Clone)]
pub struct NamedSheet<'a> {
    /// It tells the sheet from every other. One that has no name of its own has its number.
    pub name: String,
    pub text: &'a str,
    is_one_of_several: bool,
}

impl NamedSheet<'_> {
    /// Adds the sheet's name to an error whose line alone would not tell where it is.
    pub fn locate(&self, error: LocatedError) -> LocatedError {
        match (error.line, error.kind) {
            (Some(line), ErrorKind::Table(error)) if self.is_one_of_several => {
                let (sheet, error) = (self.name.clone(), Box::new(error));
                TableError::InSheet { sheet, error }.on_line(line)
            }
            (line, kind) => LocatedError { line, kind },
        }
    }
}

/// Returns every sheet, in order.
fn all(document: &Document) -> Vec<NamedSheet<'_>> {
    let mut names = HashSet::new();
    let mut sheets = Vec::new();
    for (index, sheet) in document.sheets.iter().enumerate() {
        let own_name = sheet.name.clone().filter(|name| names.insert(name.clone()));
        sheets.push(NamedSheet {
            name: own_name.unwrap_or_else(|| (index + 1).to_string()),
            text: &sheet.text,
            is_one_of_several: document.sheets.len() > 1,
        });
    }
    sheets
}

/// Returns the sheets whose headers are those of a table of this `kind`.
pub fn of_kind(document: &Document, kind: TableKind) -> Vec<NamedSheet<'_>> {
    let mut sheets = all(document);
    sheets.truncate(MOST_SEARCHED);
    sheets.retain(|sheet| RosterTable::has_header(sheet.text, kind));
    sheets
}

/// Returns the sheet that was `asked` for, or else the only one of this `kind`, or else the one of
/// them that is named after the `team`. A choice that was made for the person is added to `notes`.
pub fn choose<'a>(
    document: &'a Document,
    kind: TableKind,
    asked: Option<&str>,
    team: Option<&str>,
    notes: &mut Vec<ImportNote>,
) -> Result<NamedSheet<'a>, TableError> {
    let mut sheets = all(document);
    if let Some(asked) = asked {
        return find(&sheets, asked).ok_or_else(|| TableError::NoSuchSheet {
            asked: asked.to_owned(),
            among: names(sheets),
        });
    }
    if sheets.len() == 1 {
        return Ok(sheets.remove(0));
    }

    let mut candidates = of_kind(document, kind);
    if candidates.is_empty() && kind == TableKind::Pitching {
        return Err(TableError::NotPitchers);
    }
    if candidates.is_empty() {
        // Reading a sheet of pitchers says what is wrong. Otherwise any sheet may have batters, who
        // need no header.
        candidates = of_kind(document, TableKind::Pitching);
        candidates.truncate(1);
    }
    if candidates.is_empty() {
        candidates = sheets;
    }
    if let Some(of_team) = team.and_then(|team| find_named(&candidates, team)) {
        candidates = vec![of_team];
    }
    let [only] = &candidates[..] else {
        let among = names(candidates);
        return Err(TableError::MustChooseSheet { kind, among });
    };
    notes.push(ImportNote::Sheet(only.name.clone()));
    Ok(only.clone())
}

/// Returns the sheet that has this name, or else this number.
fn find<'a>(sheets: &[NamedSheet<'a>], asked: &str) -> Option<NamedSheet<'a>> {
    find_named(sheets, asked).or_else(|| {
        let number: usize = asked.trim().parse().ok()?;
        sheets.get(number.checked_sub(1)?).cloned()
    })
}

fn find_named<'a>(sheets: &[NamedSheet<'a>], name: &str) -> Option<NamedSheet<'a>> {
    let exact = sheets.iter().find(|sheet| sheet.name == name);
    let alike = || {
        sheets
            .iter()
            .find(|sheet| table::is_same_name(&sheet.name, name))
    };
    exact.or_else(alike).cloned()
}

fn names(sheets: Vec<NamedSheet>) -> Vec<String> {
    sheets.into_iter().map(|sheet| sheet.name).collect()
}
