//! The sentences of the real rules.

mod board;
mod box_score;
mod commentary;
mod terms;
