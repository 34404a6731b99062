//! Mathematics on the rules: exact odds, the best batting order, and games in bulk.
//!
//! Like the rules, it has no I/O, clock or wording.
//!
//! ```
//! use dugout::analysis::Odds;
//! use dugout::game::{Average, Innings, Pair, Side};
//!
//! let odds = Odds::new(Pair::new([Average::new(300)?; 9], [Average::new(250)?; 9]), Innings::STANDARD);
//! assert!((odds.expected_runs()[Side::Away] - 25.904_324_717).abs() < 1e-8);
//! assert!(odds.before_the_game().win[Side::Away] > 0.5);
//! # Ok::<(), dugout::game::AverageError>(())
//! ```

mod at_bat;
pub(crate) mod equilibrium;
pub(crate) mod guessing;
pub(crate) mod interval;
mod lineup;
mod matrix_game;
mod odds;
pub(crate) mod ratings;
pub(crate) mod sequential;
mod simulation;

pub use lineup::{Order, Orders, expected_runs};
pub use odds::{Chances, Odds};
pub use simulation::{Feat, Simulation, Totals};

/// A team, as the mathematics sees it: nine averages in batting order.
pub type Averages = [crate::game::Average; crate::game::Team::BATTERS];
