//! Choosing the names of new files.

use std::path::{Path, PathBuf};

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
