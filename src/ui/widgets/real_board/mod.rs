//! The panes that only the board of a real game has.

mod box_page;
mod card;
mod field;
mod order;
mod staff;
mod team;
mod win_bar;

pub use box_page::{BoxPage, BoxScroll};
pub use field::{WIDTH_FOR_BALLPARK, draw_field};
pub use order::draw as draw_order;
pub use team::{LEAST_TEAM_WIDTH, draw_match_up, draw_team};
pub use win_bar::draw_win_bar;
