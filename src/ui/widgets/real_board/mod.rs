//! The panes that only the board of a real game has.

mod box_page;
mod card;
mod order;
mod staff;
mod team;

pub use box_page::BoxPage;
pub use order::draw as draw_order;
pub use team::{LEAST_TEAM_WIDTH, draw_match_up, draw_team};
