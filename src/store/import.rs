//! Reading a roster from any file that a person brings.

use std::path::Path;

use super::{Error, disk};
use crate::formats::document::Document;
use crate::formats::encoding::TextEncoding;
use crate::formats::import::{self, Batters, ImportOptions, Imported};
use crate::formats::table::PeopleTable;
use crate::formats::{LocatedError, SizeLimit};

/// Returns the team in the table or team file at `path`. Nothing is saved.
pub fn read_roster(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let document = open(path, options.encoding)?;
    let people = options.people.as_deref().map(read_people).transpose()?;
    let batters = Batters::read(&document, options, people.as_ref()).map_err(in_file(path))?;
    // A league's tables are large, so one is let go before the next is opened.
    drop(document);

    let mut staff = None;
    if let Some(table) = &options.pitching {
        let document = open(&table.path, options.encoding)?;
        let read = import::read_staff(&document, options, &batters.shared, people.as_ref());
        staff = Some(read.map_err(in_file(&table.path))?);
    }
    import::team(batters, staff, &disk::stem(path), options).map_err(in_file(path))
}

/// Returns the sheets of the file at `path`.
pub(super) fn open(path: &Path, encoding: Option<TextEncoding>) -> Result<Document, Error> {
    let limit = if disk::has_extension(path, "json") {
        SizeLimit::SMALL
    } else {
        SizeLimit::LARGE
    };
    Document::open(disk::read_bytes(path, limit)?, encoding).map_err(in_file(path))
}

fn read_people(path: &Path) -> Result<PeopleTable, Error> {
    let first_sheet = open(path, None)?.sheets.into_iter().next();
    let text = first_sheet.map(|sheet| sheet.text).unwrap_or_default();
    PeopleTable::parse(text).map_err(in_file(path))
}

fn in_file(path: &Path) -> impl Fn(LocatedError) -> Error {
    move |error| Error::content(path, error)
}
