//! The rules of the classic scoreboard game, and of batting practice.

mod game;
mod half_inning;
mod pitch;
mod practice;
mod scorecard;
mod situation;

pub use game::{Game, ImpossibleGame, Play};
pub use half_inning::{Count, HalfInning, Outcome, PitchResult};
pub use pitch::Pitch;
pub use practice::Practice;
pub use scorecard::{BatterLine, Cell, Scorecard, TeamLine};
pub use situation::Situation;
