//! Leagues and comparisons.

mod compare;
mod league;
mod saving;
#[cfg(unix)]
mod shortages;
