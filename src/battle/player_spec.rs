//! Who can take a seat.

use std::io;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::online::ConnectError;
use super::{Builtin, PlayerFault};
use crate::formats::SizeLimit;
use crate::game::battle::BattleKind;
use crate::game::{Name, Pair, Seat};
use crate::store::{self, Store, disk};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub path: String,
    pub source: Arc<str>,
    /// The `player_name` that it gave when it was tried.
    pub own_name: Option<Name>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PlayerSpec {
    Builtin(Builtin),
    Script(Script),
    Human,
}

/// Why a game cannot begin.
#[derive(Debug)]
pub enum BattleError {
    Unknown {
        asked: String,
        saved: Vec<String>,
    },
    /// It is saved for this game, not for the one that was asked for.
    OtherGame(String, BattleKind),
    Unreadable(store::Error),
    DoesNotLoad(Box<PlayerFault>),
    NoWorker(io::Error),
    Online(ConnectError),
}

impl From<store::Error> for BattleError {
    fn from(error: store::Error) -> BattleError {
        BattleError::Unreadable(error)
    }
}

impl From<io::Error> for BattleError {
    fn from(error: io::Error) -> BattleError {
        BattleError::NoWorker(error)
    }
}

impl PlayerSpec {
    pub const HUMAN: &str = "human";

    pub fn reserved_names<'a>() -> impl Iterator<Item = &'a str> {
        [PlayerSpec::HUMAN]
            .into_iter()
            .chain(Builtin::ALL.map(Builtin::id))
    }

    /// Everyone who can be asked for by name.
    pub fn names(store: &Store, kind: BattleKind) -> Vec<String> {
        let saved = store
            .bots(kind)
            .unwrap_or_default()
            .into_iter()
            .map(|bot| bot.name);
        PlayerSpec::reserved_names()
            .map(String::from)
            .chain(saved)
            .collect()
    }

    pub fn is_human_name(asked: &str) -> bool {
        asked.eq_ignore_ascii_case(PlayerSpec::HUMAN)
    }

    /// One that needs no file.
    pub fn reserved(asked: &str) -> Option<PlayerSpec> {
        let builtin = Builtin::ALL
            .into_iter()
            .find(|builtin| builtin.id().eq_ignore_ascii_case(asked));
        builtin
            .map(PlayerSpec::Builtin)
            .or(PlayerSpec::is_human_name(asked).then_some(PlayerSpec::Human))
    }

    /// `human`, a built-in opponent, a saved bot's name, or the path of a script.
    pub fn find(store: &Store, kind: BattleKind, asked: &str) -> Result<PlayerSpec, BattleError> {
        if let Some(player_spec) = PlayerSpec::reserved(asked) {
            return Ok(player_spec);
        }
        let saved = store.bots(kind)?;
        let other = BattleKind::BOTH[1 - kind as usize];
        let path = match saved.iter().find(|bot| bot.is_called(asked)) {
            Some(bot) => &bot.path,
            None if Path::new(asked).exists() => Path::new(asked),
            None if store.bots(other)?.iter().any(|bot| bot.is_called(asked)) => {
                return Err(BattleError::OtherGame(asked.into(), other));
            }
            None => {
                return Err(BattleError::Unknown {
                    asked: asked.into(),
                    saved: saved.into_iter().map(|bot| bot.name).collect(),
                });
            }
        };
        let source = disk::read_text(path, SizeLimit::SMALL)?.content.into();
        Ok(PlayerSpec::Script(Script {
            path: path.display().to_string(),
            source,
            own_name: None,
        }))
    }

    pub fn is_human(&self) -> bool {
        matches!(self, PlayerSpec::Human)
    }

    /// A name that does not depend on the seat: the script's own, else its file's.
    pub fn label(&self) -> Name {
        match self {
            PlayerSpec::Builtin(builtin) => Name::salvaged(builtin.id()),
            PlayerSpec::Human => Name::salvaged(PlayerSpec::HUMAN),
            PlayerSpec::Script(script) => script
                .own_name
                .clone()
                .unwrap_or_else(|| Name::salvaged(&disk::stem(script.path.as_ref()))),
        }
    }

    /// In zone a script without a name is Player1 or Player2, as on the original site.
    pub fn name(&self, kind: BattleKind, seat: Seat) -> Name {
        match self {
            PlayerSpec::Script(Script { own_name: None, .. }) if kind == BattleKind::Zone => {
                seat_name(seat)
            }
            _ => self.label(),
        }
    }
}

pub fn seat_name(seat: Seat) -> Name {
    Name::salvaged(&format!("Player{}", seat as u8 + 1))
}

/// Two people would otherwise both be called `human`.
pub fn told_apart(names: Pair<Name>) -> Pair<Name> {
    if names
        .iter()
        .all(|name| PlayerSpec::is_human_name(name.as_str()))
    {
        Pair::by_seat(seat_name)
    } else {
        names
    }
}
