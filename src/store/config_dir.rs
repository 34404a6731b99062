//! The config directory, and the folders in it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Error;
use super::disk::{self, Lock};

/// The config directory. It holds no state of its own, so another copy of the app may share it.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
    /// How long to wait for another copy to finish saving. That copy may be suspended.
    lock_wait: Duration,
}

impl Store {
    /// Uses the `chosen` folder, or else the platform's. Nothing is created until it is needed.
    pub fn new(chosen: Option<PathBuf>) -> Result<Store, Error> {
        let root = match chosen {
            Some(root) => root,
            None => {
                let folders = directories::ProjectDirs::from("", "", "dugout");
                folders.ok_or(Error::NoConfigDir)?.config_dir().to_owned()
            }
        };
        Ok(Store {
            root,
            lock_wait: Duration::from_secs(5),
        })
    }

    /// Returns a store that waits only a moment for another copy. It suits the full screen, which
    /// must not freeze, and which tries a failed save again.
    pub fn with_short_wait(self) -> Store {
        Store {
            lock_wait: Duration::from_millis(400),
            ..self
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub(super) fn teams_folder(&self) -> PathBuf {
        self.root.join("teams")
    }

    pub(super) fn drafts_folder(&self) -> PathBuf {
        self.root.join("drafts")
    }

    pub(super) fn finished_games_folder(&self) -> PathBuf {
        self.root.join("games")
    }

    pub(super) fn unfinished_games_folder(&self) -> PathBuf {
        self.finished_games_folder().join("unfinished")
    }

    /// Returns the folder of the battles that were kept from the app.
    pub fn battles_folder(&self) -> PathBuf {
        self.finished_games_folder().join("battles")
    }

    pub(super) fn box_scores_folder(&self) -> PathBuf {
        self.root.join("box-scores")
    }

    pub(super) fn seasons_folder(&self) -> PathBuf {
        self.root.join("seasons")
    }

    pub(super) fn series_folder(&self) -> PathBuf {
        self.root.join("series")
    }

    /// Keeps other copies of the app from writing, from a check to the write that depends on it.
    pub(super) fn lock(&self) -> Result<Lock, Error> {
        Lock::acquire(&self.root.join(".lock"), self.lock_wait)
    }

    /// Removes the temporary files that killed copies of the app left. It looks through every
    /// game, so it belongs on a background thread.
    pub fn remove_temporary_files(&self) {
        let folders = [
            self.root.clone(),
            self.teams_folder(),
            self.drafts_folder(),
            self.finished_games_folder(),
            self.unfinished_games_folder(),
            self.battles_folder(),
            self.box_scores_folder(),
            self.seasons_folder(),
            self.series_folder(),
        ];
        for folder in folders {
            disk::remove_abandoned_in_config(&folder);
        }
    }
}
