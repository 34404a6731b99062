//! Replacing a file in one step, so that a crash leaves the old contents or the new.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::temporary;
use crate::store::{DiskError, Error};

/// What a write must survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Durability {
    /// The write waits for the disk, and survives a power cut.
    Synced,
    /// The write survives a kill without waiting, which suits what is saved at every key.
    Unsynced,
}

/// Returns the file that a write to `path` must replace. Renaming over a symbolic link would
/// replace the link, and not the file that it names.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    if let Ok(target) = fs::canonicalize(path) {
        return Ok(target);
    }
    match fs::read_link(path) {
        Ok(not_yet_made) => std::path::absolute(folder_of(path).join(not_yet_made)),
        Err(_) => std::path::absolute(path),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Creates the temporary file that will take the place of `target`, with its permissions.
pub fn prepare(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    let permissions = fs::metadata(target)
        .ok()
        .map(|metadata| metadata.permissions());
    // A rename would succeed, but the user made this file read-only for a reason.
    if permissions
        .as_ref()
        .is_some_and(|permissions| permissions.readonly())
    {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let is_new = permissions.is_none();
    if is_new {
        fs::create_dir_all(folder_of(target))?;
    }
    let temporary = temporary::create(folder_of(target))?;
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    Ok(temporary)
}

/// Puts `contents` in the place of `target`, whatever is there.
pub fn replace(target: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    const RETRIES: u32 = 4;
    for _ in 0..RETRIES {
        match try_replace(target, contents, durability) {
            Err(error) if may_pass(&error) => thread::sleep(Duration::from_millis(15)),
            result => return result,
        }
    }
    try_replace(target, contents, durability)
}

fn try_replace(target: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
    let mut temporary = prepare(target)?;
    temporary.as_file_mut().write_all(contents)?;
    if durability == Durability::Synced {
        temporary.as_file().sync_all()?;
    }
    // The file is closed first, because on Windows its lock would keep readers out.
    let mut temporary_path = temporary.into_temp_path();
    // Unlike tempfile's `persist`, this rename works on Windows while the target is open.
    fs::rename(&temporary_path, target)?;
    temporary_path.disable_cleanup(true);
    Ok(())
}

/// Returns whether trying again at once may work. Another copy may have taken the temporary file
/// for an abandoned one, and on Windows a virus scanner holds each new file for a moment.
fn may_pass(error: &io::Error) -> bool {
    let is_held = cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied;
    is_held || error.kind() == io::ErrorKind::NotFound
}

/// Removes a file. One that is already gone is no error.
pub fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(DiskError::Write(error).at(path))
        }
        _ => Ok(()),
    }
}
