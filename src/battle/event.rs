//! What happens in a game, as data.

use serde::{Deserialize, Serialize};

use super::fault::PlayerFault;
use super::hook::Hook;
use super::hook_times::HookTimes;
use crate::game::battle::{Answer, Turn};
use crate::game::{Name, Seat};

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum BattleEvent {
    /// A player has this name from here on.
    Named(Seat, Name),
    /// A turn was played.
    Turn(Turn),
    /// A script printed a line.
    Log {
        seat: Seat,
        timing: LogTiming,
        text: String,
    },
    /// A script has used up its lines for this game.
    LogCut(Seat),
    /// A script's hook looks like a mistake.
    Warning(Seat, Hook, ScriptWarning),
    /// A script has finished its game, and took this long.
    Timed(Seat, HookTimes),
    /// A player lost the round or the game by a fault.
    Fault(Box<PlayerFault>),
    /// A person is to answer. The answer here is the hint: what a strong player would choose.
    Asks(Seat, Answer),
}

/// The function that a game's events are given to, each as it happens.
pub type EventSink<'a> = &'a mut dyn FnMut(BattleEvent);

/// When a script printed a line, which decides the turn that the line is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LogTiming {
    /// It was choosing for the next turn.
    WhileChoosing,
    /// It was being told of what had already happened.
    AfterTheTurn,
}

impl LogTiming {
    /// Returns the timing of a line that is printed in `hook`.
    pub(super) fn of(hook: Hook) -> LogTiming {
        match hook {
            Hook::OnRoundStart | Hook::OnTurnStart => LogTiming::WhileChoosing,
            _ => LogTiming::AfterTheTurn,
        }
    }
}

/// Something that the rules allow, but that a script's author probably did not mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ScriptWarning {
    /// The hook returned this value, which was read as no cell.
    NotACell(String),
    /// The hook is `async`, so it returns a promise and its exceptions are lost.
    Async,
    /// The hook is not there. The word, if there is one, may be its name misspelt.
    Missing(Option<String>),
    /// A promise was rejected with this message, and nothing caught it.
    UncaughtInPromise { message: String, line: Option<u32> },
    /// The hook read a field of this name from an object that has only the `known` ones.
    UnknownField { name: String, known: String },
}
