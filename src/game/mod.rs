//! The rules, and nothing else: no I/O, no clock, no wording, and integers only.
//!
//! Chance is rolled outside the rules and applied inside them, so a game is just its list of pitches.
//!
//! ```
//! use dugout::game::{Average, Batter, Game, Innings, Name, Pair, Seed, Team};
//!
//! let batter = Batter { name: Name::new("Anybody")?, average: Average::new(300)? };
//! let team = Team::new(Name::new("Nine")?, std::array::from_fn(|_| batter.clone()), Name::new("Arm")?);
//! let game = Game::play(Pair::new(team.clone(), team), Innings::STANDARD, Seed::new(7));
//! assert_eq!(game.scorecard(game.plays().len()).runs(), game.final_runs());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod average;
mod dice;
pub(crate) mod digits;
mod half_inning;
mod innings;
mod name;
mod pair;
mod pitch;
mod practice;
mod scoreboard;
mod scorecard;
pub(crate) mod series;
mod situation;
mod team;
pub(crate) mod zone;

pub use average::{Average, AverageError};
pub use dice::{Dice, Seed};
pub use half_inning::{Count, Fact, HalfInning, Outcome};
pub use innings::{Half, Innings};
pub use name::{Name, NameError};
pub use pair::{Pair, Seat, Side};
pub use pitch::Pitch;
pub use practice::Practice;
pub use scoreboard::{Game, ImpossibleGame, Play};
pub use scorecard::{BatterLine, Cell, Scorecard, TeamLine};
pub use situation::Situation;
pub use team::{Batter, Slot, Team};
