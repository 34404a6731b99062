//! The electronic scoreboard.

mod bindings;
mod draw;
mod forecast;
mod keeping;
mod layout;
mod managing;
mod screen;

pub use screen::Board;
