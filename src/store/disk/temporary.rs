//! The temporary files that new contents are written to, and removing those that a kill left.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".dugout-";
const SUFFIX: &str = ".tmp";

/// Creates a temporary file in `folder`. It is locked while it is open, which shows other copies
/// of the app that its writer is alive.
pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(PREFIX).suffix(SUFFIX);
    // Opened by hand, the file gets the user's usual permissions and not private ones.
    let temporary = builder.make_in(folder, |path| File::create_new(path))?;
    // Some network file systems have no locks, and there nothing counts as abandoned.
    let _ = temporary.as_file().try_lock();
    Ok(temporary)
}

/// Removes our temporary files in `folder` whose writers have died.
pub fn remove_abandoned(folder: &Path) {
    remove_where(folder, is_abandoned);
}

/// Removes the same, and also those of release 0.1. Their names do not say which program made
/// them, so this is only for folders of the config directory.
pub fn remove_abandoned_in_config(folder: &Path) {
    remove_where(folder, |entry| {
        is_abandoned(entry) || is_abandoned_by_first_release(entry)
    });
}

/// Failures are ignored, because a temporary file that stays does no harm.
fn remove_where(folder: &Path, should_remove: impl Fn(&DirEntry) -> bool) {
    let Ok(entries) = fs::read_dir(folder) else {
        return;
    };
    for entry in entries.flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_file()) && should_remove(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    let is_ours = name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    is_ours && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
}

/// Such a file is called like `.tmpA1b2C3` and is never locked, so its age has to tell.
fn is_abandoned_by_first_release(entry: &DirEntry) -> bool {
    const LONGEST_WRITE: Duration = Duration::from_secs(60);
    let name = entry.file_name();
    let Some(random) = name.to_str().and_then(|name| name.strip_prefix(".tmp")) else {
        return false;
    };
    if random.len() != 6 || !random.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return false;
    }
    let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified()) else {
        return false;
    };
    modified.elapsed().is_ok_and(|age| age > LONGEST_WRITE)
}
