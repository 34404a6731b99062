//! Everything that touches the real terminal, with each workaround and its reason.
//!
//! `life_cycle` starts and ends the app, and `event_loop` runs it in between. `input`, `signals`
//! and the app's jobs all feed the one queue in `events`. `full_screen` switches the terminal's
//! modes and draws.

mod event_loop;
mod events;
mod full_screen;
mod input;
mod life_cycle;
mod mouse_mode;
#[cfg(unix)]
mod signals;

pub use life_cycle::run;
