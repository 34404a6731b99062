//! `boss`: the opponent that is hardest to beat in both games, and the source of the hints.
//!
//! It starts from play that no opponent can gain on. A habit can be bait, so it keeps account of
//! what acting on one has gained, and risks little more than that.

#[cfg(test)]
mod best_replies;
mod digits;
mod secret_habits;
mod secret_mixes;
#[cfg(test)]
mod tests;
mod zone;

pub use digits::DigitsBoss;
pub use zone::ZoneBoss;
