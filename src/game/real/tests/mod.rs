//! The rules and the scoring, on games that are written out and on games that are made up.

mod decisions;
mod earned_runs;
pub mod notation;
mod properties;
mod rules;
mod scoring;
