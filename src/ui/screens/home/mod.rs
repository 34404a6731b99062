//! The first screen. It opens at once however many teams and games there are, since the latest
//! results are read off its thread.

mod draw;
mod menu;
mod screen;

#[cfg(test)]
pub use menu::MenuItem;
pub use screen::Home;
