//! Why a battle cannot be played. What goes wrong during one is a [`PlayerFault`].

use std::io;

use super::fault::PlayerFault;
use super::online::ConnectError;
use crate::game::battle::BattleKind;
use crate::store;

/// Why a game cannot begin.
#[derive(Debug)]
pub enum BattleError {
    /// No player has the name that was asked for, and no file has it as its path.
    Unknown {
        asked: String,
        /// The names of the bots that are saved for this game.
        saved: Vec<String>,
    },
    /// The bot of this name is saved for this game, not for the one that was asked for.
    OtherGame(String, BattleKind),
    /// A folder of entries for a league has no script.
    NoScriptsIn(String),
    /// Fewer than two of a league's entries can play. These are the reasons of the others.
    TooFewBots(Vec<BattleError>),
    TooManyBots,
    /// A league's state says that the script at this path was set aside.
    WasSetAside(String),
    /// A file or a folder could not be read or written.
    File(store::Error),
    /// A script failed when its file was run.
    DoesNotLoad(Box<PlayerFault>),
    /// The process that scripts run in could not be started.
    NoWorker(io::Error),
    /// The program has been replaced, and a worker would be of another version.
    OtherVersion,
    /// The two sides of an online game did not meet.
    Online(ConnectError),
}

impl From<store::Error> for BattleError {
    fn from(error: store::Error) -> BattleError {
        BattleError::File(error)
    }
}

impl From<io::Error> for BattleError {
    fn from(error: io::Error) -> BattleError {
        BattleError::NoWorker(error)
    }
}
