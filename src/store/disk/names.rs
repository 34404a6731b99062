//! Choosing the names of new files.

use std::path::{Path, PathBuf};

use super::Fingerprint;
use crate::game::Name;

/// Returns the name of the JSON file for something that is called `name`, and is a `kind` of thing.
///
/// It has the letters for people, and a fingerprint so that `A/B`, `A_B`, `..` and `CON` get four
/// legal names on any system.
pub fn file_name_for(name: &Name, kind: &str) -> String {
    let key = name.key();
    let parts = key.split(|character: char| !character.is_alphanumeric());
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    let letters = if parts.is_empty() {
        kind.to_owned()
    } else {
        parts.join("-")
    };
    format!("{letters}-{}.json", Fingerprint::of(&key).short())
}

/// Returns a name that sorts by time and ends in `ending`.
pub fn dated_name(ending: &str) -> String {
    format!("{:013}-{ending}", jiff::Timestamp::now().as_millisecond())
}

/// Returns `wanted` if nothing is there, or else the first of `name-2`, `name-3` and so on that is
/// free. The extension stays.
pub fn unused_path(wanted: &Path) -> PathBuf {
    let mut path = wanted.to_owned();
    let mut copy = 1;
    while path.symlink_metadata().is_ok() {
        copy += 1;
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{copy}"));
        if let Some(extension) = wanted.extension() {
            name.push(".");
            name.push(extension);
        }
        path.set_file_name(name);
    }
    path
}

/// Returns the letters and digits of `title`, with a hyphen for each run of anything else.
pub fn file_stem(title: &str) -> String {
    /// Even in four-byte letters, this is within the 255 bytes that a file system allows.
    const MOST_CHARACTERS: usize = 60;
    let words = title
        .split(|it: char| !it.is_alphanumeric())
        .filter(|word| !word.is_empty());
    let joined = words.collect::<Vec<_>>().join("-").to_lowercase();
    joined.chars().take(MOST_CHARACTERS).collect()
}

/// Returns whether two paths lead to one file, or would once it is written.
pub fn is_same_file(one: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
    let whole = |path: &Path| {
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .ok()
    };
    whole(one.as_ref()) == whole(other.as_ref())
}
