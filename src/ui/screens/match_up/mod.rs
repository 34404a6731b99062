//! The screens before a game: the match-up of any two teams, and the list of famous ones. Both show
//! the same panes of lineups and odds.

mod draw;
mod famous;
mod famous_game;
mod lineups;
mod other_ways;
mod outlook;
mod outlook_pane;
mod panes;
mod screen;
mod search;
mod teams;
mod terms;

pub use famous::FamousMatchUps;
pub use screen::MatchUp;
