//! What both front ends show of a season or a series.

mod names;
mod players;
mod playoffs;
mod schedule;
mod series;
mod standings;
mod status;

pub use names::TeamNames;
pub use players::{leader_tables, team_tables};
pub use playoffs::{best_player_in_words, playoff_tables};
pub use schedule::{day_table, games_of_day};
pub use series::{SeriesView, name_of_series, told_apart};
pub use standings::{divisions, real_record, standings_tables, team_record};
pub use status::{day_in_words, status};
