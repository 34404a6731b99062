//! The bots/ folder: a script is bots/zone/NAME.js or bots/digits/NAME.js, and is the author's to edit.

use std::path::PathBuf;

use super::{Error, Store, disk};
use crate::game::Name;
use crate::game::battle::BattleKind;

#[derive(Clone, Debug)]
pub struct SavedBot {
    pub name: String,
    pub path: PathBuf,
}

impl SavedBot {
    pub fn is_called(&self, asked: &str) -> bool {
        Name::salvaged(&self.name).key() == Name::salvaged(asked).key()
    }
}

/// A bot's name is its file's, so it must be a legal file name everywhere, and must not hide the file.
fn is_portable(name: &str) -> bool {
    let upper = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim()
        .to_ascii_uppercase();
    let is_port = ["COM", "LPT"].iter().any(|port| {
        upper
            .strip_prefix(port)
            .is_some_and(|rest| rest.len() == 1 && rest.parse::<u8>().is_ok())
    });
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL"].contains(&upper.as_str());
    !is_device
        && !name.starts_with(['.', '-'])
        && name
            .chars()
            .all(|character| character.is_alphanumeric() || " -_.".contains(character))
}

impl Store {
    fn bots_folder(&self, kind: BattleKind) -> PathBuf {
        self.root.join("bots").join(kind.id())
    }

    /// Scripts put straight into bots/ serve for either game.
    pub fn bots(&self, kind: BattleKind) -> Result<Vec<SavedBot>, Error> {
        let paths = [
            disk::list(&self.bots_folder(kind), "js")?,
            disk::list(&self.root.join("bots"), "js")?,
        ]
        .concat();
        Ok(paths
            .into_iter()
            .map(|path| SavedBot {
                name: disk::stem(&path),
                path,
            })
            .collect())
    }

    pub fn battles_folder(&self) -> PathBuf {
        self.root.join("games").join("battles")
    }

    /// Where the app records a battle when it is asked to.
    pub fn new_battle_path(&self, kind: BattleKind) -> PathBuf {
        let time = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S");
        self.battles_folder().join(format!(
            "{time}-{}-{:04x}.json",
            kind.id(),
            rand::random::<u16>()
        ))
    }

    /// Writes a starter. It never replaces a file.
    pub fn new_bot(&self, kind: BattleKind, name: &Name) -> Result<PathBuf, Error> {
        if !is_portable(name.as_str()) {
            return Err(Error::BotName(name.clone()));
        }
        let _lock = self.lock()?;
        if let Some(bot) = self
            .bots(kind)?
            .into_iter()
            .find(|bot| bot.is_called(name.as_str()))
        {
            return Err(Error::BotExists(bot.path));
        }
        let starter = match kind {
            BattleKind::Zone => include_str!("../../assets/bots/zone.js"),
            BattleKind::Digits => include_str!("../../assets/bots/digits.js"),
        };
        let path = self.bots_folder(kind).join(format!("{name}.js"));
        disk::write(&path, &starter.replace("My bot", name.as_str())).map(|()| path)
    }
}
