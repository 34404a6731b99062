//! The full-screen app.
//!
//! `terminal` owns the terminal and the event loop, and `app` is a stack of screens. Each screen in
//! `screens` has its state, its key bindings, its update, its layout and its draw.

mod app;
mod autoplay;
mod binding;
mod canvas;
mod context;
mod jobs;
mod keys;
mod layout;
mod motion;
mod mouse;
mod screen;
pub mod screens;
mod styled;
mod team_colour;
mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
mod widgets;

pub use app::ExitReport;
pub use context::Preferences;
pub use screen::{AnyScreen, Effect};
pub use terminal::run;
