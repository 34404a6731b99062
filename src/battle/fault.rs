//! What a player can do wrong.

use serde::{Deserialize, Serialize};

use super::hook::Hook;
use crate::game::Seat;
use crate::game::battle::digits::SecretError;

/// The kind of a [`PlayerFault`]. All but [`FaultKind::Invalid`] forfeit the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    /// The script threw, or its file has a syntax error.
    Exception,
    /// A hook went over its time limit, or a person over the online clock.
    Timeout,
    /// The script went over its memory limit.
    Memory,
    /// The script's process died without saying why.
    Crash,
    /// The file has no class and no hook.
    NoHooks,
    /// Online, the player closed the connection.
    Disconnected,
    /// Online, the player stopped answering.
    Stalled,
    /// Online, the player sent a message that the protocol does not allow.
    Protocol,
    /// The script gave an invalid secret or guess. It loses only the round.
    Invalid,
}

/// Something that a player did wrong, with all that is known of where it happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerFault {
    pub player: Seat,
    pub kind: FaultKind,
    /// The hook that was running, if one was.
    pub hook: Option<Hook>,
    /// The number of the script's line, from 1.
    pub line: Option<u32>,
    /// The engine's message, the time limit in seconds, or the value that was returned.
    pub detail: String,
    /// Why the number was invalid, for [`FaultKind::Invalid`].
    pub foul: Option<SecretError>,
    /// The path of the script.
    pub file: Option<String>,
    /// The text of the script's line.
    pub source: Option<String>,
    /// The number of the round, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// The script's calls that led to the line, the innermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<StackFrame>,
}

/// One of a script's calls that were in progress.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StackFrame {
    /// The name of the function. It is empty if the function has none.
    pub function: String,
    pub line: u32,
}

impl PlayerFault {
    /// Returns a fault with no details. It is boxed, so that the results which can hold it stay
    /// small.
    pub fn new(player: Seat, kind: FaultKind, hook: Option<Hook>) -> Box<PlayerFault> {
        Box::new(PlayerFault {
            player,
            kind,
            hook,
            line: None,
            detail: String::new(),
            foul: None,
            file: None,
            source: None,
            round: None,
            stack: Vec::new(),
        })
    }

    /// Returns whether the fault loses the whole game.
    pub fn forfeits(&self) -> bool {
        self.kind != FaultKind::Invalid
    }
}
