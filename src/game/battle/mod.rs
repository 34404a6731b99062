//! The rules of the two code battles, zone and digits.

pub mod digits;
mod state;
pub mod zone;

pub use state::{Answer, Kind, Round, Rounds, Series, Step, Turn, Wins};
