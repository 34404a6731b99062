//! Reading a roster from any file that a person brings.

use std::path::Path;

use super::{Error, disk};
use crate::formats::SizeLimit;
use crate::formats::import::{self, ImportOptions, Imported};
use crate::formats::table::PeopleTable;

/// Returns the team in the table or team file at `path`. Nothing is saved.
pub fn read_roster(path: &Path, options: &ImportOptions) -> Result<Imported, Error> {
    let is_json = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("json"));
    let limit = if is_json {
        SizeLimit::SMALL
    } else {
        SizeLimit::LARGE
    };
    let text = disk::read_text(path, limit)?;
    let people = match &options.people {
        Some(people_path) => Some(disk::parse_file(
            people_path,
            SizeLimit::LARGE,
            PeopleTable::parse,
        )?),
        None => None,
    };
    import::team(&text, &disk::stem(path), options, people.as_ref())
        .map_err(|error| Error::content(path, error))
}
