//! JavaScript bots: what they are given, the ways of writing them that must work, and their limits.

mod commands;
mod hooks;
mod limits;
mod one_round;
#[cfg(target_os = "linux")]
mod processes;
