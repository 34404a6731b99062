//! The full-screen app.
//!
//! `terminal` owns the terminal and the event loop, `app` is a stack of screens, and each file in
//! `screens` is one screen: its state, its key bindings, its update and its draw.

mod app;
mod context;
mod jobs;
mod keys;
mod screen;
pub mod screens;
mod terminal;
/// A seed that is short enough to type.
pub fn fresh_seed() -> crate::game::Seed {
    crate::game::Seed::new(rand::random_range(1..1_000_000))
}

pub mod autoplay;
#[cfg(test)]
mod tests;
pub mod theme;
mod widgets;

pub use context::Preferences;
pub use screen::AnyScreen;
pub use terminal::run;
