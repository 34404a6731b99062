//! The mathematics of the classic scoreboard game.
//!
//! The exact odds are built in three steps: one batter in `at_bat`, one team in `offence`, and the
//! two teams against each other in `odds`. The best batting order needs only a team's mean, which
//! `mean_runs` gives `lineup`. The `simulation` plays games instead, and adds them up.

mod at_bat;
mod chances;
mod lineup;
mod mean_runs;
mod odds;
mod offence;
mod simulation;

pub use at_bat::Averages;
pub use lineup::{Order, Orders};
pub use mean_runs::expected_runs;
pub use odds::Odds;
pub use simulation::Simulation;
