//! The bots/ folder. A script is bots/zone/NAME.js or bots/digits/NAME.js, and its author edits it.

use std::path::PathBuf;

use super::{Durability, Error, Store, TrackedFile, disk};
use crate::formats::SizeLimit;
use crate::game::Name;
use crate::game::battle::BattleKind;

/// A script in the config directory. Its name is its file's.
#[derive(Clone, Debug)]
pub struct SavedBot {
    pub name: String,
    pub path: PathBuf,
}

impl SavedBot {
    /// Returns whether `asked` is the bot's name, in any letter case.
    pub fn is_called(&self, asked: &str) -> bool {
        Name::salvaged(&self.name).key() == Name::salvaged(asked).key()
    }
}

impl Store {
    /// Returns the bots for one game. Scripts put straight into bots/ serve for both.
    pub fn bots(&self, kind: BattleKind) -> Result<Vec<SavedBot>, Error> {
        let mut bots = Vec::new();
        for folder in [self.bots_folder(kind), self.root().join("bots")] {
            for path in disk::list(&folder, "js")? {
                bots.push(SavedBot {
                    name: disk::stem(&path),
                    path,
                });
            }
        }
        Ok(bots)
    }

    /// Writes a starter script, and returns its path. It never replaces a file.
    pub fn new_bot(&self, kind: BattleKind, name: &Name) -> Result<PathBuf, Error> {
        if !is_portable_file_name(name.as_str()) {
            return Err(Error::BotName(name.clone()));
        }
        let _lock = self.lock()?;
        for bot in self.bots(kind)? {
            if bot.is_called(name.as_str()) {
                return Err(Error::BotExists(bot.path));
            }
        }
        let starter = match kind {
            BattleKind::Zone => include_str!("../../assets/bots/zone.js"),
            BattleKind::Digits => include_str!("../../assets/bots/digits.js"),
        };
        let path = self.bots_folder(kind).join(format!("{name}.js"));
        let mut file = TrackedFile::new(path.clone(), SizeLimit::SMALL);
        file.write(
            &starter.replace("My bot", name.as_str()),
            Durability::Synced,
        )?;
        Ok(path)
    }

    /// Returns a new path for a battle that the user keeps from the app.
    pub fn new_battle_path(&self, kind: BattleKind) -> PathBuf {
        let time = jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S");
        let name = format!("{time}-{}-{:04x}.json", kind.id(), rand::random::<u16>());
        self.battles_folder().join(name)
    }

    fn bots_folder(&self, kind: BattleKind) -> PathBuf {
        self.root().join("bots").join(kind.id())
    }
}

/// Returns whether `name` is a legal file name on every system, and does not hide its file.
fn is_portable_file_name(name: &str) -> bool {
    let is_allowed = |character: char| character.is_alphanumeric() || " -_.".contains(character);
    name.chars().all(is_allowed) && !name.starts_with(['.', '-']) && !is_windows_device(name)
}

fn is_windows_device(name: &str) -> bool {
    let before_dot = name.split('.').next().unwrap_or_default();
    match before_dot.trim().to_ascii_uppercase().as_bytes() {
        b"CON" | b"PRN" | b"AUX" | b"NUL" => true,
        [b'C', b'O', b'M', port] | [b'L', b'P', b'T', port] => port.is_ascii_digit(),
        _ => false,
    }
}
