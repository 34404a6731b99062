//! The digits battle, or number baseball: each player races to find the other's three digits.

mod clue;
mod play;
mod round;
mod secret;
#[cfg(test)]
mod tests;

pub use clue::Clue;
pub use play::{DigitsEnding, DigitsPlay};
pub use round::DigitsRound;
pub use secret::{Marks, Secret, SecretError};
