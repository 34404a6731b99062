//! Finding and loading the bots that a league is asked to take.

use std::path::Path;

use crate::battle::player_spec::find_script;
use crate::battle::{BattleError, GameRunner, PlayerSpec, Setup};
use crate::game::battle::BattleKind;
use crate::store::{Store, disk};

/// The files of a folder that are entries. TypeScript is among them so that its author is told why
/// it does not load.
const SCRIPT_EXTENSIONS: [&str; 4] = ["js", "mjs", "cjs", "ts"];

/// A bot that has been loaded.
#[derive(Clone)]
pub struct Entry {
    /// The name or the path by which it was asked for.
    pub asked: String,
    pub player: PlayerSpec,
}

/// An entry that takes no part, because its file cannot be read or does not load.
pub struct SetAside {
    pub asked: String,
    pub reason: BattleError,
}

/// Returns `asked_bots` with each folder replaced by the scripts in it, in the order of their names.
pub fn with_folders_listed(
    store: &Store,
    kind: BattleKind,
    asked_bots: &[String],
) -> Result<Vec<String>, BattleError> {
    let mut listed = Vec::new();
    for asked in asked_bots {
        let is_folder = PlayerSpec::without_file(store, kind, asked).is_none()
            && find_script(store, kind, asked).is_ok_and(|path| path.is_dir());
        if !is_folder {
            listed.push(asked.clone());
            continue;
        }
        let mut scripts = Vec::new();
        for extension in SCRIPT_EXTENSIONS {
            scripts.extend(disk::list(Path::new(asked), extension)?);
        }
        if scripts.is_empty() {
            return Err(BattleError::NoScriptsIn(asked.clone()));
        }
        scripts.sort();
        listed.extend(scripts.iter().map(|path| path.display().to_string()));
    }
    Ok(listed)
}

/// Loads each bot, and returns those that load and those that do not, each in the same order.
///
/// A name that means nothing is an error, since it is the organiser's slip and not an author's.
pub fn load_all(
    store: &Store,
    setup: Setup,
    asked_bots: &[String],
) -> Result<(Vec<Entry>, Vec<SetAside>), BattleError> {
    let mut entries = Vec::new();
    let mut set_aside = Vec::new();
    for asked in asked_bots.iter().cloned() {
        match GameRunner::default().admit(store, setup, &asked) {
            Ok(player) => entries.push(Entry { asked, player }),
            Err(reason @ (BattleError::DoesNotLoad(_) | BattleError::File(_))) => {
                set_aside.push(SetAside { asked, reason });
            }
            Err(error) => return Err(error),
        }
    }
    Ok((entries, set_aside))
}
