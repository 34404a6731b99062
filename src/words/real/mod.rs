//! The sentences of the real rules.

mod board;
mod box_score;
mod commentary;
mod line_mode;
mod record;
mod terms;
