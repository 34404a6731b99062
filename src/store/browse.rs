//! Looking through folders for a file picker.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// A folder's entries, folders first and each with a separator at its end. None if it cannot be read.
pub fn entries(folder: &str) -> Vec<String> {
    let found = fs::read_dir(typed_path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten();
    let mut names: Vec<(bool, String)> = found
        .map(|entry| {
            (
                !entry.path().is_dir(),
                entry.file_name().to_string_lossy().into_owned(),
            )
        })
        .collect();
    names.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    names
        .into_iter()
        .map(|(is_file, name)| {
            if is_file {
                name
            } else {
                format!("{name}{MAIN_SEPARATOR}")
            }
        })
        .collect()
}

/// A path as people type it or drop it on a terminal: with `~`, in quotes, or with spaces escaped.
pub fn typed_path(text: &str) -> PathBuf {
    let bare = text.trim().trim_matches(['"', '\'']);
    let bare = if cfg!(unix) {
        bare.replace("\\ ", " ")
    } else {
        bare.to_owned()
    };
    match (bare.strip_prefix("~/"), directories::BaseDirs::new()) {
        _ if fs::exists(text).unwrap_or(false) => text.into(),
        (Some(rest), Some(folders)) => folders.home_dir().join(rest),
        _ => bare.into(),
    }
}
