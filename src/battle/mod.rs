//! The code battles: who plays, the referee, and the processes that scripts run in.
//!
//! A game is a stream of [`Note`]s. The referee makes it; screens, records and totals only fold it.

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
mod transcript;
pub mod worker;

pub use builtin::Builtin;
pub use event::{Doubt, Fault, FaultKind, Hook, Note};
pub use live::{Event, Live};
pub use player_spec::{Contender, NoPlayer, Script};
pub use runner::{Arena, Setup, TimeLimit};
pub use transcript::{Entry, Score, Transcript};
