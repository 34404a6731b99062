//! Mathematics on the rules: exact odds, the best batting order, and games in bulk.
//!
//! Like the rules, it has no I/O, clock or wording.
//!
//! ```
//! use dugout::analysis::Odds;
//! use dugout::game::{Average, Innings, Pair, Side};
//!
//! let away = [Average::new(300)?; 9];
//! let home = [Average::new(250)?; 9];
//! let odds = Odds::new(Pair::new(away, home), Innings::STANDARD);
//!
//! assert!((odds.expected_runs()[Side::Away] - 25.904_324_717).abs() < 1e-8);
//! assert!(odds.before_the_game().win[Side::Away] > 0.5);
//! # Ok::<(), dugout::game::AverageError>(())
//! ```

pub(crate) mod battle;
mod chances;
mod classic;
mod distribution;
pub(crate) mod fixture;
pub(crate) mod interval;
pub(crate) mod real;
pub(crate) mod standings;
mod totals;

pub use chances::Chances;
pub use classic::{Averages, Odds, Order, Orders, Simulation, expected_runs};
pub use totals::{Feat, Totals};
