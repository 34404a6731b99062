//! Games and teams without a full screen.

mod almanac;
mod box_scores;
mod calls;
mod environment;
mod event_files;
mod games;
mod importing;
mod managing;
mod real_games;
mod records;
mod safe_output;
mod saving;
mod scoring;
mod seasons;
mod teams;
mod whole_rosters;
