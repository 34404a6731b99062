//! The real app, driven by keys on a test backend.

mod almanac;
mod autoplay;
mod battles;
mod board;
mod colours;
mod driver;
mod every_screen;
mod famous;
mod history;
mod home;
mod leagues;
mod managing;
mod match_up;
mod motion;
mod mouse;
mod poster;
mod questions;
mod real_board;
mod real_games;
mod rosters;
mod saving;
mod scoring;
mod seasons;
mod tv;

use driver::Driver;
