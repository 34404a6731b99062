//! Finding the tables of pitchers that lie near a table of batters.

use std::fs;
use std::path::{Path, PathBuf};

use super::{disk, import};
use crate::formats::import::{PitchingTable, pitching_sheets};

/// A larger file is opened only if its name speaks of pitchers.
const MOST_BYTES_OF_ANY_NAME: u64 = 256 * 1024;
/// How many of a folder's files are opened. Those whose names are most alike come first.
const MOST_FILES: usize = 40;
const WORDS_FOR_PITCHERS: [&str; 5] = ["pitch", "투수", "투구", "投手", "投球"];

/// Returns the tables of pitchers in the file at `batters`, and then those in the files beside it.
pub fn pitching_tables_near(batters: &Path) -> Vec<PitchingTable> {
    let mut tables = tables_in(batters);
    for path in files_beside(batters) {
        tables.extend(tables_in(&path));
    }
    tables
}

/// A file that cannot be read has none, since nobody asked for it.
fn tables_in(path: &Path) -> Vec<PitchingTable> {
    let Ok(document) = import::open(path, None) else {
        return Vec::new();
    };
    let mut tables = Vec::new();
    for sheet in pitching_sheets(&document) {
        tables.push(PitchingTable {
            path: path.to_owned(),
            sheet: (document.sheets.len() > 1).then_some(sheet),
        });
    }
    tables
}

/// Returns the files that are worth opening, the likeliest first.
fn files_beside(batters: &Path) -> Vec<PathBuf> {
    let folder = batters.parent().filter(|folder| *folder != Path::new(""));
    let Ok(entries) = fs::read_dir(folder.unwrap_or(Path::new("."))) else {
        return Vec::new();
    };
    let batters_name = disk::stem(batters).to_lowercase();
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        let name = disk::stem(&path).to_lowercase();
        let is_named_so = WORDS_FOR_PITCHERS.iter().any(|word| name.contains(word));
        let is_worth_opening = path.metadata().is_ok_and(|file| {
            file.is_file() && (is_named_so || file.len() <= MOST_BYTES_OF_ANY_NAME)
        });
        if is_worth_opening && path.file_name() != batters.file_name() {
            let difference = strsim::levenshtein(&name, &batters_name);
            files.push((!is_named_so, difference, path));
        }
    }
    files.sort();
    files.truncate(MOST_FILES);
    files.into_iter().map(|(_, _, path)| path).collect()
}
