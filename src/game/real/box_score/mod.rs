//! A scorebook added up, by the official scoring rules.
//!
//! The numbers in the comments are those of the Official Baseball Rules.

mod credit;
mod lines;
mod tally;

pub use credit::{is_double_play, is_ground_ball_double_play, runs_batted_in};
pub use lines::{BatterBox, BattingLine, BoxScore, Decision, PitcherBox, PitchingLine, TeamBox};
