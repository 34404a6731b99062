//! Games and teams without a full screen.

mod almanac;
mod calls;
mod environment;
mod games;
mod importing;
mod real_games;
mod records;
mod safe_output;
mod saving;
mod teams;
mod whole_rosters;
