//! The store on a real disk, in scratch folders.

mod files;
mod games;
mod seasons;
mod settings;
mod teams;

use std::fs;
use std::path::Path;

/// Returns the names of the files in `folder`, hidden ones too, in order.
fn file_names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| !entry.path().is_dir());
    let mut names: Vec<String> = files
        .map(|entry| entry.file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}
