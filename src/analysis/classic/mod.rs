//! The mathematics of the classic scoreboard game.

mod at_bat;
mod lineup;
mod odds;
mod simulation;

pub use lineup::{Order, Orders, expected_runs};
pub use odds::{Chances, Odds};
pub use simulation::{Feat, Simulation, Totals};

/// A team, as the mathematics sees it: nine averages in batting order.
pub type Averages = [crate::game::Average; crate::game::Team::BATTERS];
