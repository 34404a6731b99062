//! Everything on disk: the config directory, and the files that people bring to it.

mod bots;
pub mod browse;
pub mod disk;
mod drafts;
mod error;
mod games;
mod settings;
mod teams;

use std::path::{Path, PathBuf};

pub use drafts::{Draft, RosterField, RosterFields};
pub use error::{Cause, Error, LocatedError};
pub use games::{Bookmark, GameId, GameSummary, History, TeamStanding};
pub use settings::{Colours, Language, Settings};
pub use teams::{Overwrite, SavedTeam, SavedTeams};

/// The config directory. It holds no state of its own, so another copy of the app may share it.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
}

impl Store {
    /// Uses `chosen`, else the platform's config directory. Nothing is created until it is needed.
    pub fn new(chosen: Option<PathBuf>) -> Result<Store, Error> {
        let standard = || {
            Some(
                directories::ProjectDirs::from("", "", "dugout")?
                    .config_dir()
                    .to_owned(),
            )
        };
        chosen
            .or_else(standard)
            .map(|root| Store { root })
            .ok_or(Error::NoConfigDir)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Held from a check to the write that depends on it.
    fn lock(&self) -> Result<disk::Lock, Error> {
        disk::Lock::wait_for(&self.root.join(".lock"))
    }
}

/// A file name that sorts by time, and that another copy of the app will not pick.
fn fresh_id() -> String {
    format!(
        "{:013}-{:08x}",
        jiff::Timestamp::now().as_millisecond(),
        rand::random::<u32>()
    )
}
