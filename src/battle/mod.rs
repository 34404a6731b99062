//! The code battles: who plays, the referee, and the processes that scripts run in.
//!
//! A game is a stream of [`Note`]s. The referee makes it; screens, records and totals only fold it.

mod arena;
mod builtin;
pub mod bulk;
mod call;
pub mod compare;
mod contender;
mod halt;
mod human;
pub mod league;
mod live;
mod note;
pub mod online;
pub mod record;
mod referee;
mod transcript;
pub mod worker;

pub use arena::{Arena, Setup, TimeLimit};
pub use builtin::Builtin;
pub use contender::{Contender, NoPlayer, Script};
pub use live::{Event, Live};
pub use note::{Doubt, Fault, FaultKind, Hook, Note};
pub use transcript::{Entry, Score, Transcript};
