//! Who can take a seat: finding a player by name, and what it is then called.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::builtin::{Builtin, Level};
use super::error::BattleError;
use super::event::ScriptWarning;
use super::hook::Hook;
use crate::formats::SizeLimit;
use crate::game::battle::BattleKind;
use crate::game::{Name, Pair, Seat};
use crate::store::{Store, disk};

/// All that is needed to seat a player, as data that can be kept or sent to a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlayerSpec {
    Builtin(Builtin),
    Script(Script),
    /// A person, who may have given a name.
    Human(Option<Name>),
}

/// A bot's file, as it was when it was read.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    /// The path as messages show it.
    pub path: String,
    pub source: Arc<str>,
    /// The `player_name` that it gave when it was admitted.
    pub own_name: Option<Name>,
    /// What looked like a mistake when it was admitted.
    #[serde(skip)]
    pub warnings: Vec<(Hook, ScriptWarning)>,
}

impl Script {
    /// Returns a script that has not been admitted yet.
    pub fn new(path: String, source: Arc<str>) -> Script {
        Script {
            path,
            source,
            own_name: None,
            warnings: Vec::new(),
        }
    }
}

impl PlayerSpec {
    /// The name by which a person is asked for. `human:Mina` asks for one who is called Mina.
    pub const HUMAN: &str = "human";

    /// Returns one of the opponents of the first release.
    pub fn of_level(level: Level) -> PlayerSpec {
        PlayerSpec::Builtin(Builtin::Level(level))
    }

    /// Returns the names of the players that need no file.
    pub fn built_in_names<'a>() -> impl Iterator<Item = &'a str> {
        let builtin_names = Builtin::ALL.map(Builtin::id);
        [PlayerSpec::HUMAN].into_iter().chain(builtin_names)
    }

    /// Returns every name that can be asked for in this game. If the saved bots cannot be listed,
    /// they are left out.
    pub fn names(store: &Store, kind: BattleKind) -> Vec<String> {
        let mut names: Vec<String> = PlayerSpec::built_in_names().map(String::from).collect();
        for bot in store.bots(kind).unwrap_or_default() {
            names.retain(|name| !bot.is_called(name));
            names.push(bot.name);
        }
        names
    }

    /// Returns whether `asked` asks for a person.
    pub fn is_human_name(asked: &str) -> bool {
        PlayerSpec::reserved(asked).is_some_and(|player| player.is_human())
    }

    /// Returns the player that `asked` names, if it is a name that no saved bot may have.
    ///
    /// `boss` is not one of those, since people had bots of that name before it was built in.
    pub fn reserved(asked: &str) -> Option<PlayerSpec> {
        let (word, name) = asked.split_once(':').unwrap_or((asked, ""));
        if word.eq_ignore_ascii_case(PlayerSpec::HUMAN) {
            if name.trim().is_empty() {
                return Some(PlayerSpec::Human(None));
            }
            return Some(PlayerSpec::Human(Some(Name::salvaged(name))));
        }
        match Builtin::named(asked)? {
            Builtin::Level(level) => Some(PlayerSpec::of_level(level)),
            Builtin::Boss => None,
        }
    }

    /// Returns the person or the built-in opponent that `asked` names, unless it names a script.
    pub fn without_file(store: &Store, kind: BattleKind, asked: &str) -> Option<PlayerSpec> {
        if let Some(reserved) = PlayerSpec::reserved(asked) {
            return Some(reserved);
        }
        let builtin = Builtin::named(asked)?;
        let is_script = find_script(store, kind, asked).is_ok_and(|path| !path.is_dir());
        if is_script {
            return None;
        }
        Some(PlayerSpec::Builtin(builtin))
    }

    /// Returns the player that `asked` names. It is tried as a reserved name, then as a saved bot's
    /// name, then as a path, and last as `boss`. A script is read, but not run.
    pub fn find(store: &Store, kind: BattleKind, asked: &str) -> Result<PlayerSpec, BattleError> {
        if let Some(player) = PlayerSpec::without_file(store, kind, asked) {
            return Ok(player);
        }
        let path = find_script(store, kind, asked)?;
        let file = disk::read_text(&path, SizeLimit::SMALL)?;
        let script = Script::new(path.display().to_string(), file.content.into());
        Ok(PlayerSpec::Script(script))
    }

    /// Returns whether the player is a person.
    pub fn is_human(&self) -> bool {
        matches!(self, PlayerSpec::Human(_))
    }

    /// Returns its script, if it has one.
    pub fn script(&self) -> Option<&Script> {
        match self {
            PlayerSpec::Script(script) => Some(script),
            PlayerSpec::Builtin(_) | PlayerSpec::Human(_) => None,
        }
    }

    /// Returns a name that does not depend on the seat. A script without a name of its own has its
    /// file's.
    pub fn label(&self) -> Name {
        match self {
            PlayerSpec::Builtin(builtin) => Name::salvaged(builtin.id()),
            PlayerSpec::Human(Some(name)) => name.clone(),
            PlayerSpec::Human(None) => Name::salvaged(PlayerSpec::HUMAN),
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
pub(super) fn find_script(
    store: &Store,
    kind: BattleKind,
    asked: &str,
) -> Result<PathBuf, BattleError> {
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

/// Returns the names to show for two players. Two people who gave no names would both be `human`,
/// so they are called after their seats.
pub fn told_apart(names: Pair<Name>) -> Pair<Name> {
    if names.iter().all(|name| name.as_str() == PlayerSpec::HUMAN) {
        Pair::by_seat(seat_name)
    } else {
        names
    }
}
