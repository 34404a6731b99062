//! What both front ends show to a person who manages.

mod dugout;
mod gain;
mod lineup_card;
mod review;
mod stops;

pub use dugout::DugoutView;
pub use gain::points;
pub use lineup_card::LineupCards;
pub use review::review_tables;
pub use stops::{Advising, before_the_change, stop_in_words, stops_after};
