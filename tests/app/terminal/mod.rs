//! The full screen in a real terminal, and what it leaves behind.

mod form;
mod input;
mod keys;
mod managing;
mod mouse;
mod scoring;
mod sessions;
mod signals;
