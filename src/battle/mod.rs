//! The code battles: who plays, the referee, and the processes that scripts run in.
//!
//! A [`PlayerSpec`] says who is to play, and a [`Setup`] says what. A [`GameRunner`] turns each
//! spec into a `Player`, and the referee plays the game by giving both a `Call` at a time. What
//! happens comes out as a stream of [`BattleEvent`]s. Screens, records and totals only fold that
//! stream, into a [`Transcript`] or a [`GameScore`].
//!
//! [`LiveGame`] runs one game on a thread of its own, and [`bulk`] runs many.

mod advice;
mod builtin;
pub mod bulk;
mod call;
mod cancel;
pub mod compare;
mod error;
mod event;
mod fault;
mod fault_report;
mod hook;
mod hook_times;
mod human;
pub mod league;
mod live;
mod live_event;
pub mod online;
mod people;
mod player;
mod player_spec;
pub mod record;
mod referee;
mod runner;
mod score;
mod setup;
pub mod sync;
mod transcript;
pub mod worker;

pub use advice::Advice;
pub use builtin::{Builtin, Level};
pub use cancel::CancelToken;
pub use error::BattleError;
pub use event::{BattleEvent, LogTiming, ScriptWarning};
pub use fault::{FaultKind, PlayerFault, StackFrame};
pub use fault_report::FaultReport;
pub use hook::Hook;
pub use hook_times::HookTimes;
pub use live::LiveGame;
pub use live_event::LiveEvent;
pub use people::People;
pub use player_spec::{PlayerSpec, seat_name};
pub use runner::GameRunner;
pub use score::{BattleTotals, GameScore};
pub use setup::{Reporting, Setup, TimeLimit};
pub use transcript::{LogEntry, Transcript};
