//! The sentences of the real rules.

mod board;
mod box_score;
mod commentary;
mod event_files;
mod line_mode;
mod managing;
mod record;
mod scoring;
mod scoring_screens;
mod sharing;
mod terms;
