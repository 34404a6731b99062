//! Leagues and comparisons.

mod compare;
mod forfeits;
mod league;
mod saving;
#[cfg(unix)]
mod shortages;
mod tables;
mod tournaments;
