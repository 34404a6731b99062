//! The rules of the classic scoreboard game, and of batting practice.
//!
//! Each type builds on the one before it. The dice give a [`Pitch`]. The [`Count`] makes that an
//! [`Outcome`] for the batter. The [`HalfInning`] moves the runners and returns a [`PitchResult`].
//! The [`Situation`] keeps the score and changes sides. A [`Game`] lists all this as one [`Play`]
//! for each pitch, and a [`Scorecard`] adds the plays up.

mod count;
mod game;
mod half_inning;
mod outcome;
mod pitch;
mod play;
mod practice;
mod scorecard;
mod situation;

pub use count::Count;
pub use game::{Game, ImpossibleGame};
pub use half_inning::{HalfInning, PitchResult};
pub use outcome::Outcome;
pub use pitch::Pitch;
pub use play::Play;
pub use practice::Practice;
pub use scorecard::{BatterLine, Cell, Scorecard, TeamLine};
pub use situation::Situation;
