//! The rules of the games, with no I/O, no clock and no wording.
//!
//! Chance is rolled outside the rules and applied inside them, so a game is just its list of
//! pitches. Every roll and every rule is worked in integers, so a seed gives the same game on every
//! machine. Floating point appears only where no rule uses it: in working out the tables of real
//! baseball, in a fraction that bots draw from their own dice, and in a player's share of the points.
//!
//! ```
//! use dugout::game::{Average, Batter, Game, Innings, Name, Pair, Seed, Team};
//!
//! let batter = Batter {
//!     name: Name::new("Anybody")?,
//!     average: Average::new(300)?,
//! };
//! let batters = std::array::from_fn(|_| batter.clone());
//! let team = Team::new(Name::new("Nine")?, batters, Name::new("Arm")?);
//!
//! let game = Game::play(Pair::new(team.clone(), team), Innings::STANDARD, Seed::new(7));
//! assert_eq!(game.scorecard(game.plays().len()).runs(), game.final_runs());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any_game;
mod average;
pub(crate) mod battle;
mod classic;
mod dice;
mod innings;
mod name;
mod pair;
pub(crate) mod real;
pub(crate) mod roster;
mod seed;
mod team;

pub(crate) use any_game::{AnyGame, Fixture, Rules};
pub use average::{Average, AverageError};
/// Another name for [`PitchResult`].
pub use classic::PitchResult as Fact;
pub use classic::{
    BatterLine, Cell, Count, Game, HalfInning, ImpossibleGame, Outcome, Pitch, PitchResult, Play,
    Practice, Scorecard, Situation, TeamLine,
};
pub use dice::Dice;
pub use innings::{Half, Innings};
pub use name::{Name, NameError};
pub use pair::{Pair, Seat, Side};
pub use seed::Seed;
pub use team::{Batter, Slot, Team};
