//! A scorebook added up, by the official scoring rules.
//!
//! [`tally`] goes through the plays once. Most figures depend on one play alone, and [`credit`] has
//! those. The other files each follow what the plays before it have left to be settled. The rule
//! numbers in the comments are those of the Official Baseball Rules.

mod charges;
mod credit;
mod decisions;
mod line_score;
mod lines;
mod mid_count;
mod reconstruction;
mod run;
mod tally;

pub use credit::{is_batted_in, is_double_play, is_ground_ball_double_play, runs_batted_in};
pub use lines::{BatterBox, BattingLine, BoxScore, Fielder, PitcherBox, PitchingLine, TeamBox};
