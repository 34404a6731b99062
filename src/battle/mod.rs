//! The code battles: who plays, the referee, and the processes that scripts run in.
//!
//! A game is a stream of [`BattleEvent`]s. The referee makes it; screens, records and totals only fold it.

mod builtin;
pub mod bulk;
mod call;
mod cancel;
pub mod compare;
mod event;
mod human;
pub mod league;
mod live;
pub mod online;
mod player_spec;
pub mod record;
mod referee;
mod runner;
mod score;
mod transcript;
pub mod worker;

pub use builtin::Builtin;
pub use event::{BattleEvent, FaultKind, Hook, LogTiming, PlayerFault, ScriptWarning};
pub use live::{LiveEvent, LiveGame};
pub use player_spec::{BattleError, PlayerSpec, Script};
pub use runner::{GameRunner, Setup, TimeLimit};
pub use score::{BattleTotals, GameScore};
pub use transcript::{LogEntry, Transcript};
