//! Mathematics on the real rules. All of it reads the model's own tables, and puts their rows
//! through the rules, so that nothing here restates either.
//!
//! The `odds` and the `orders` both work in whole turns at bat. A `field` is what they need to know
//! between two turns. `running` follows the runners while a batter waits, `endings` says what his
//! last pitch does to them, and `turn` puts the two together.

pub mod advice;
mod endings;
mod field;
pub mod odds;
pub mod orders;
mod running;
pub mod simulation;
pub mod stand_ins;
pub mod team_totals;
mod turn;

/// A chance that is small enough to leave out. Many such still add up to less than a billionth.
const NEGLIGIBLE: f64 = 1e-13;
