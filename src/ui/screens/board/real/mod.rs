//! The panes that only the board of a real game has.

mod box_page;
mod card;
mod field;
mod order;
mod staff;
mod team;

pub use box_page::{BoxPage, BoxScroll};
pub use field::{WIDTH_FOR_BALLPARK, draw_field};
pub use team::{LEAST_TEAM_WIDTH, draw_match_up, draw_team};
