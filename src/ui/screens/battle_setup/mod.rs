//! Choosing a battle and its players.

mod choices;
mod screen;

pub use screen::BattleSetup;
