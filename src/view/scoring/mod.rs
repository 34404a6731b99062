//! Keeping score, as the full screen and the line mode both do it.
//!
//! A [`Scorer`] holds the sheet and whatever is half entered. `keys` lists what can be done at each
//! stage, `entering` does it, and `players` changes names and lineups. The rest say what is shown.

mod entering;
mod keys;
mod naming;
mod new_sheet;
mod own_stats;
mod players;
mod plays;
mod preview;
mod scorer;
#[cfg(test)]
mod tests;
mod totals;

pub use keys::{Choice, Command, Rank};
pub use new_sheet::{NewTeam, new_sheet, today};
pub use own_stats::adopt_totals;
pub use players::NameQuestion;
pub use plays::PlayRow;
pub use preview::Preview;
pub use scorer::{Reply, Scorer, Stage, Target};
pub use totals::{batting_rows, pitching_rows};
