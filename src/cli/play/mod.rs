//! `play`, `replay` and `practice`: games on the scoreboard.

mod commands;
mod documents;
mod game_lines;
mod half_names;
mod practice_lines;
mod real_json;
mod real_log;
mod saving;

pub use commands::{play, practice, replay};
