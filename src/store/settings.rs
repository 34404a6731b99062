//! settings.json.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Limit};
use super::{Error, Store};
use crate::formats::json;
use crate::game::Pair;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Ko,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colours {
    #[default]
    Night,
    Day,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// `None` follows the locale.
    pub language: Option<Language>,
    pub colours: Colours,
    pub ascii: bool,
    pub win_chance: bool,
    /// Away and home of the last game, each a team's name or a file's path.
    pub last_teams: Option<Pair<String>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: None,
            colours: Colours::Night,
            ascii: false,
            win_chance: true,
            last_teams: None,
        }
    }
}

impl Store {
    fn settings_path(&self) -> PathBuf {
        self.root.join("settings.json")
    }

    pub fn settings(&self) -> Result<Settings, Error> {
        let defaults = Settings::default();
        let saved = json::read(&self.settings_path(), Limit::SMALL, |object| {
            Ok(Settings {
                language: object.value_if_present("language")?,
                colours: object
                    .value_if_present("colours")?
                    .unwrap_or(defaults.colours),
                ascii: object.value_if_present("ascii")?.unwrap_or(defaults.ascii),
                win_chance: object
                    .value_if_present("win_chance")?
                    .unwrap_or(defaults.win_chance),
                last_teams: object.value_if_present("last_teams")?,
            })
        });
        Ok(disk::if_present(saved)?.unwrap_or(defaults))
    }

    /// Changes the file as it is now, so another copy's choices stay, and a broken file is left alone.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Error> {
        let _lock = self.lock()?;
        let before = self.settings()?;
        let mut after = before.clone();
        change(&mut after);
        if after == before {
            Ok(())
        } else {
            disk::write(&self.settings_path(), &json::to_text(&after))
        }
    }
}
