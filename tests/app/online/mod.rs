//! Online battles on loopback: between two real processes, and with callers that a test plays.

mod games;
mod host;
mod protocol;
#[cfg(unix)]
mod screens;
