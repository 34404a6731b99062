//! The real app, driven by keys on a test backend.

mod autoplay;
mod battles;
mod board;
mod colours;
mod driver;
mod every_screen;
mod history;
mod leagues;
mod questions;
mod rosters;
mod saving;

use driver::Driver;
