//! The real binary, as a user or a script meets it.

#![allow(clippy::unwrap_used, clippy::panic)]

mod commands;
mod contests;
mod formats;
mod odds;
mod online;
mod park;
mod rules;
mod scripts;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod window;
