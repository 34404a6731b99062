//! The real binary, as a user or a script meets it.

#![allow(clippy::unwrap_used, clippy::panic)]

mod commands;
mod contests;
mod formats;
mod odds;
mod online;
mod real_odds;
mod records;
mod scripts;
#[cfg(unix)]
mod terminal;
mod test_dir;
#[cfg(unix)]
mod window;
