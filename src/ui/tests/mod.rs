//! The real app, driven by keys on a test backend.

mod battles;
mod board;
mod driver;
mod every_screen;
mod leagues;
mod rosters;

use driver::Driver;
