//! `league` and `compare`, the two commands that measure bots against each other.

mod compare;
mod league;
mod league_json;
mod league_loading;
mod league_output;
mod league_saver;
mod wins_draws_losses;

pub use compare::compare;
pub use league::league;
