//! The real rules, turned into the view model.

pub mod board;
pub mod box_score;
pub mod commentary;
