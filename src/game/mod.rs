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
pub(crate) mod battle;
mod classic;
mod dice;
mod innings;
mod name;
mod pair;
mod team;

pub use average::{Average, AverageError};
/// The name that [`PitchResult`] was first released under.
pub use classic::PitchResult as Fact;
pub use classic::{
    BatterLine, Cell, Count, Game, HalfInning, ImpossibleGame, Outcome, Pitch, PitchResult, Play,
    Practice, Scorecard, Situation, TeamLine,
};
pub use dice::{Dice, Seed};
pub use innings::{Half, Innings};
pub use name::{Name, NameError};
pub use pair::{Pair, Seat, Side};
pub use team::{Batter, Slot, Team};
