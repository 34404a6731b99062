//! Scripts run in a worker: this same program, started with a hidden command.
//!
//! Requests go down its standard input and replies come up its standard output, one JSON value a
//! line. It exits when its input closes, which is how it never outlives the app.
//!
//! `handle` is the app's side, and `launch` and `protocol` are what both sides know. The other
//! files run in the worker, starting from `process`.

mod budget;
mod call_stack;
mod evaluation;
mod exception;
mod handle;
mod hooks;
mod launch;
mod loading;
mod natives;
mod output;
mod process;
mod protocol;
mod rejections;
mod sandbox;
mod script_api;
mod warnings;
mod watchdog;

pub(super) use handle::{ServedScript, Worker, WorkerStatus};
pub use process::main;
pub use protocol::COMMAND;
pub(super) use protocol::SeatedScript;
