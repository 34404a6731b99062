//! Guessing to win a round of the digits battle, which is not the same as guessing in few turns.
//!
//! A player whose opponent is about to finish must gamble on a number that may be the secret. One
//! who is ahead can afford a guess that only tells the rest apart. And a secret that is smaller
//! than one's own can be found a turn later, since the larger secret wins a dead heat.

mod pace;
mod position;
mod search;

pub use position::Race;
pub use search::Effort;
