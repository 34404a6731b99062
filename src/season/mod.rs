//! Series and seasons: who meets whom, who plays each day, and what it all adds up to.
//!
//! A [`Setup`] and its seed decide every game, unless a person manages one. No game depends on how
//! another went, except that the standings decide the playoffs. So a [`Season`] ends the same in
//! whatever order its games are played, and a past game need not be kept to be shown again.
//!
//! A series is a season of two teams that has only playoffs. Like `game` and `analysis`, this has no
//! I/O, clock or wording.

mod best_player;
mod cards;
mod forecast;
mod games;
mod leaders;
mod playoffs;
mod progress;
mod schedule;
mod series;
mod series_odds;
mod setup;
mod standings;
mod team;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod totals;
mod year;

pub use best_player::BestPlayer;
pub use forecast::{Forecast, ForecastTotals};
pub use games::{GameId, ScheduledGame, Stage};
pub use leaders::Category;
pub use playoffs::PlayoffPlan;
pub use progress::{ImpossibleProgress, Progress, Season};
pub use schedule::{Day, Meeting};
pub use series::{BestOf, Series};
pub use series_odds::SeriesOdds;
pub use setup::{SeasonLength, Setup, SetupError};
pub use standings::{Record, Standings, Streak};
pub use team::{Division, SeasonTeam, TeamId};
pub use totals::{BatterTotals, PitcherTotals, TeamTotals};
