//! `odds`, `sim` and `lineup`: the mathematics of a game.

mod exact;
mod figures;
mod lineup;
mod sim;

pub use exact::odds;
pub use lineup::lineup;
pub use sim::sim;
