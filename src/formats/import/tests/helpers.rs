//! What the tests of the importer share.

use std::fs;
use std::path::Path;

use crate::formats::document::Document;
use crate::formats::import::{self, Batters, ImportOptions, Imported, PitchingTable};
use crate::formats::table::PeopleTable;
use crate::formats::{ErrorKind, LocatedError, TableError};
use crate::game::Team;
use crate::game::roster::Roster;
use crate::testing::gulls;

/// Imports the contents of a file, with options and a table of people.
pub fn import_with(
    contents: impl AsRef<[u8]>,
    options: &ImportOptions,
    people: Option<&PeopleTable>,
) -> Result<Imported, LocatedError> {
    let document = Document::open(contents.as_ref().to_vec(), options.encoding)?;
    let batters = Batters::read(&document, options, people)?;
    import::team(batters, None, "file", options)
}

/// Imports a table of batters together with one of pitchers.
pub fn import_both(
    batting: &str,
    pitching: &str,
    mut options: ImportOptions,
) -> Result<Imported, LocatedError> {
    options.pitching.get_or_insert(PitchingTable {
        path: "pitching".into(),
        sheet: None,
    });
    let batters = Batters::read(&Document::from_text(batting)?, &options, None)?;
    let pitching = Document::from_text(pitching)?;
    let staff = import::read_staff(&pitching, &options, &batters.shared, None)?;
    import::team(batters, Some(staff), "file", &options)
}

pub fn choosing_team(team: &str) -> ImportOptions {
    let mut options = ImportOptions::default();
    options.filter.team = Some(team.to_owned());
    options
}

/// Returns all that is known of the team in a file that must be accepted.
#[track_caller]
pub fn imported_roster(contents: impl AsRef<[u8]>) -> Roster {
    import(contents).unwrap().contents.roster().clone()
}

/// Returns the names of a team's pitchers, the starter's first.
pub fn staff_names(roster: &Roster) -> Vec<&str> {
    let pitchers = roster.pitchers();
    pitchers.map(|(_, pitcher)| pitcher.name.as_str()).collect()
}

/// Imports the contents of a file, with no options.
pub fn import(contents: impl AsRef<[u8]>) -> Result<Imported, LocatedError> {
    import_with(contents, &ImportOptions::default(), None)
}

/// Returns the team in a file that must be accepted.
#[track_caller]
pub fn imported_team(contents: impl AsRef<[u8]>) -> Team {
    import(contents).unwrap().contents.team().clone()
}

/// Returns what is wrong with a table. Any other kind of error fails the test.
#[track_caller]
pub fn table_error(error: LocatedError) -> TableError {
    match error.kind {
        ErrorKind::Table(error) => error,
        other => panic!("not an error in a table: {other:?}"),
    }
}

/// Returns the bytes of one of the sample rosters.
pub fn sample_file(name: &str) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/rosters");
    fs::read(folder.join(name)).unwrap()
}

/// Returns a line for each batter of the Gulls.
///
/// Each is `template` with `{place}`, `{name}` and `{avg}` filled in. The average is written in
/// thousandths, such as `312`.
pub fn gulls_rows(template: &str) -> String {
    let mut rows = String::new();
    for (index, batter) in gulls().batters.iter().enumerate() {
        let row = template
            .replace("{place}", &(index + 1).to_string())
            .replace("{name}", batter.name.as_str())
            .replace("{avg}", &batter.average.thousandths().to_string());
        rows.push_str(&row);
        rows.push('\n');
    }
    rows
}

/// Returns the text `top`, followed by the lines of [`gulls_rows`].
pub fn gulls_table(top: &str, template: &str) -> String {
    format!("{top}{}", gulls_rows(template))
}
