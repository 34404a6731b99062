//! `play`, `practice`, `score`, `replay` and `box`: games on the scoreboard.

mod box_score;
mod commands;
mod documents;
mod event_file;
mod game_lines;
mod half_names;
mod managing_lines;
mod practice_lines;
mod real_json;
mod real_log;
mod replay;
mod saving;
mod score;
mod score_lines;

pub use box_score::box_score;
pub use commands::{play, practice};
pub use game_lines::GameInLines;
pub use managing_lines::ask_for_changes;
pub use real_json::{BatterJson, PitcherJson};
pub use replay::replay;
pub use score::score;
