//! Who can take a seat: finding a player by name, and what it is then called.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::builtin::Builtin;
use super::error::BattleError;
use crate::formats::SizeLimit;
use crate::game::battle::BattleKind;
use crate::game::{Name, Pair, Seat};
use crate::store::{Store, disk};

/// All that is needed to seat a player, as data that can be kept or sent to a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlayerSpec {
    Builtin(Builtin),
    Script(Script),
    Human,
}

/// A bot's file, as it was when it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    /// The path as messages show it.
    pub path: String,
    pub source: Arc<str>,
    /// The `player_name` that it gave when it was admitted.
    pub own_name: Option<Name>,
}

impl PlayerSpec {
    /// The name by which a person is asked for.
    pub const HUMAN: &str = "human";

    /// Returns the names of the players that need no file. No saved bot may have one of them.
    pub fn reserved_names<'a>() -> impl Iterator<Item = &'a str> {
        let builtin_names = Builtin::ALL.map(Builtin::id);
        [PlayerSpec::HUMAN].into_iter().chain(builtin_names)
    }

    /// Returns every name that can be asked for in this game. If the saved bots cannot be listed,
    /// they are left out.
    pub fn names(store: &Store, kind: BattleKind) -> Vec<String> {
        let mut names: Vec<String> = PlayerSpec::reserved_names().map(String::from).collect();
        for bot in store.bots(kind).unwrap_or_default() {
            names.push(bot.name);
        }
        names
    }

    /// Returns whether `asked` asks for a person.
    pub fn is_human_name(asked: &str) -> bool {
        asked.eq_ignore_ascii_case(PlayerSpec::HUMAN)
    }

    /// Returns the person or the built-in opponent that `asked` names, if it names one.
    pub fn reserved(asked: &str) -> Option<PlayerSpec> {
        if PlayerSpec::is_human_name(asked) {
            return Some(PlayerSpec::Human);
        }
        Builtin::ALL
            .into_iter()
            .find(|builtin| builtin.id().eq_ignore_ascii_case(asked))
            .map(PlayerSpec::Builtin)
    }

    /// Returns the player that `asked` names. It is tried as a reserved name, then as a saved bot's
    /// name, and then as a path. A script is read, but not run.
    pub fn find(store: &Store, kind: BattleKind, asked: &str) -> Result<PlayerSpec, BattleError> {
        if let Some(reserved) = PlayerSpec::reserved(asked) {
            return Ok(reserved);
        }
        let path = find_script(store, kind, asked)?;
        let file = disk::read_text(&path, SizeLimit::SMALL)?;
        Ok(PlayerSpec::Script(Script {
            path: path.display().to_string(),
            source: file.content.into(),
            own_name: None,
        }))
    }

    /// Returns whether the player is a person.
    pub fn is_human(&self) -> bool {
        matches!(self, PlayerSpec::Human)
    }

    /// Returns a name that does not depend on the seat. A script without a name of its own has its
    /// file's.
    pub fn label(&self) -> Name {
        match self {
            PlayerSpec::Builtin(builtin) => Name::salvaged(builtin.id()),
            PlayerSpec::Human => Name::salvaged(PlayerSpec::HUMAN),
            PlayerSpec::Script(script) => match &script.own_name {
                Some(own_name) => own_name.clone(),
                None => Name::salvaged(&disk::stem(Path::new(&script.path))),
            },
        }
    }

    /// Returns the player's name in a game. In zone a script without a name of its own is called
    /// after its seat, as on the site that the game comes from.
    pub fn name(&self, kind: BattleKind, seat: Seat) -> Name {
        let is_unnamed_script = matches!(self, PlayerSpec::Script(Script { own_name: None, .. }));
        if is_unnamed_script && kind == BattleKind::Zone {
            seat_name(seat)
        } else {
            self.label()
        }
    }
}

/// Returns the path of the saved bot or the file that `asked` names.
fn find_script(store: &Store, kind: BattleKind, asked: &str) -> Result<PathBuf, BattleError> {
    let saved = store.bots(kind)?;
    if let Some(bot) = saved.iter().find(|bot| bot.is_called(asked)) {
        return Ok(bot.path.clone());
    }
    if Path::new(asked).exists() {
        return Ok(PathBuf::from(asked));
    }

    let other_kind = match kind {
        BattleKind::Zone => BattleKind::Digits,
        BattleKind::Digits => BattleKind::Zone,
    };
    let saved_for_other = store.bots(other_kind)?;
    if saved_for_other.iter().any(|bot| bot.is_called(asked)) {
        return Err(BattleError::OtherGame(asked.into(), other_kind));
    }
    Err(BattleError::Unknown {
        asked: asked.into(),
        saved: saved.into_iter().map(|bot| bot.name).collect(),
    })
}

/// Returns `Player1` or `Player2`.
pub fn seat_name(seat: Seat) -> Name {
    match seat {
        Seat::First => Name::salvaged("Player1"),
        Seat::Second => Name::salvaged("Player2"),
    }
}

/// Returns the names to show for two players. Two people would both be `human`, so they are called
/// after their seats.
pub fn told_apart(names: Pair<Name>) -> Pair<Name> {
    let is_human = |name: &Name| PlayerSpec::is_human_name(name.as_str());
    if names.iter().all(is_human) {
        Pair::by_seat(seat_name)
    } else {
        names
    }
}
