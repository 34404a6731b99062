//! What happens in a game, as data.

use serde::{Deserialize, Serialize};

use crate::game::battle::digits::SecretError;
use crate::game::battle::{Answer, Turn};
use crate::game::{Name, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BattleEvent {
    Named(Seat, Name),
    Turn(Turn),
    /// A script printed a line.
    Log {
        seat: Seat,
        timing: LogTiming,
        text: String,
    },
    /// The script has used up its lines for this game.
    LogCut(Seat),
    Warning(Seat, Hook, ScriptWarning),
    Fault(Box<PlayerFault>),
    /// A person is to answer. This is what a strong player would choose.
    Asks(Seat, Answer),
}

/// When a script printed a line, which decides the turn that the line is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogTiming {
    /// It was choosing for the next turn.
    WhileChoosing,
    /// It was being told of what had already happened.
    AfterTheTurn,
}

pub type EventSink<'a> = &'a mut dyn FnMut(BattleEvent);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hook {
    /// Running the file itself.
    Load,
    OnGameStart,
    OnRoundStart,
    OnTurnStart,
    OnTurnEnd,
    OnRoundEnd,
    OnGameEnd,
}

impl Hook {
    pub const ALL: [Hook; 7] = [
        Hook::Load,
        Hook::OnGameStart,
        Hook::OnRoundStart,
        Hook::OnTurnStart,
        Hook::OnTurnEnd,
        Hook::OnRoundEnd,
        Hook::OnGameEnd,
    ];

    pub fn name(self) -> &'static str {
        [
            "load",
            "onGameStart",
            "onRoundStart",
            "onTurnStart",
            "onTurnEnd",
            "onRoundEnd",
            "onGameEnd",
        ][self as usize]
    }
}

/// Allowed by the rules, but probably not what the author meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScriptWarning {
    /// The hook returned this, and it was read as no cell.
    NotACell(String),
    Async,
    /// The hook is not there. This may be its name, misspelt.
    Missing(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FaultKind {
    Exception,
    Timeout,
    Memory,
    /// The script's process died without saying why.
    Crash,
    /// The file has no class and no hook.
    NoHooks,
    /// Online: the other side closed the connection, stopped answering, or sent what it may not.
    Disconnected,
    Stalled,
    Protocol,
    /// An invalid secret or guess. It loses only the round.
    Invalid,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerFault {
    pub player: Seat,
    pub kind: FaultKind,
    pub hook: Option<Hook>,
    pub line: Option<u32>,
    /// The engine's message, or the value that was returned.
    pub detail: String,
    pub foul: Option<SecretError>,
    pub file: Option<String>,
    /// The text of that line.
    pub source: Option<String>,
}

impl PlayerFault {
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
        })
    }

    pub fn forfeits(&self) -> bool {
        self.kind != FaultKind::Invalid
    }
}
