//! A scorebook added up, by the official scoring rules.

mod lines;
mod tally;

pub use lines::{BatterBox, BattingLine, BoxScore, Decision, PitcherBox, PitchingLine, TeamBox};
