//! What the broadcast says.
//!
//! A [`Broadcast`] decides which entries of the scorebook are told. An `Announcer` words the halves,
//! the substitutions and the turn in progress, and a `SeenPlay` words one play. The sentences
//! themselves are in `words`.

mod announcer;
mod at_bat;
mod batter;
mod broadcast;
mod call;
mod halves;
mod headline;
mod play;
mod runners;
mod seen_play;
mod short_names;
mod substitutions;
#[cfg(test)]
mod tests;

pub use broadcast::Broadcast;
pub use call::call;
pub use headline::headline;
pub use short_names::{ShortNames, surname};
