//! The electronic scoreboard.

mod bindings;
mod box_score;
mod draw;
mod forecast;
mod keeping;
mod layout;
mod managing;
mod screen;
mod showing;

pub use screen::Board;
