//! The screens of seasons and series: their list, making a season, and playing either.

mod banner;
mod draw_pages;
mod games;
mod list;
mod new_season;
mod pages;
mod season_board;
mod series_board;
mod team_choice;

pub use list::SeasonList;
pub use season_board::SeasonBoard;
pub use series_board::SeriesBoard;
