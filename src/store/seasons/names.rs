//! The names of seasons, and of their files.

use std::path::{Path, PathBuf};

use crate::game::Name;
use crate::store::disk;

pub fn path_for(folder: &Path, name: &Name) -> PathBuf {
    folder.join(disk::file_name_for(name, "season"))
}

/// Returns `wanted`, or else the first of `wanted 2`, `wanted 3` and so on, that has no file in `folder`.
pub fn free_name(folder: &Path, wanted: &str) -> Name {
    const ROOM_FOR_NUMBER: usize = 6;
    let start: String = wanted.chars().take(Name::LIMIT - ROOM_FOR_NUMBER).collect();
    let mut name = Name::salvaged(wanted);
    let mut number = 1;
    while path_for(folder, &name).symlink_metadata().is_ok() {
        number += 1;
        name = Name::salvaged(&format!("{start} {number}"));
    }
    name
}
