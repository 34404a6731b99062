//! Looking through folders for a file picker.

use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

/// Returns the names in a folder: first its folders, each ending in a separator, then its files.
/// A folder that cannot be read has none.
pub fn entries(folder: &str) -> Vec<String> {
    let folder = if folder.is_empty() { "." } else { folder };
    let Ok(entries) = fs::read_dir(typed_path(folder)) else {
        return Vec::new();
    };
    let mut folders = Vec::new();
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            folders.push(name);
        } else {
            files.push(name);
        }
    }
    folders.sort_by_cached_key(|name| name.to_lowercase());
    files.sort_by_cached_key(|name| name.to_lowercase());
    for name in &mut folders {
        name.push(MAIN_SEPARATOR);
    }
    folders.extend(files);
    folders
}

/// Returns the path that a person means, who typed it or dropped it on the terminal. It may start
/// with `~`, stand in quotes, or have its spaces escaped.
pub fn typed_path(text: &str) -> PathBuf {
    if fs::exists(text).unwrap_or(false) {
        return text.into();
    }
    let mut bare = text.trim().trim_matches(['"', '\'']).to_owned();
    if cfg!(unix) {
        bare = bare.replace("\\ ", " ");
    }
    if let Some(in_home) = bare.strip_prefix("~/")
        && let Some(folders) = directories::BaseDirs::new()
    {
        return folders.home_dir().join(in_home);
    }
    bare.into()
}
