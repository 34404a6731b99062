//! All that is known of a team: its players, their counts, and its league.
//!
//! The classic rules need only the [`Team`](super::Team) inside a [`Roster`]. The real rules use
//! the rest, and fill in whatever is not known.

mod counts;
mod league;
mod members;
mod player;
mod position;
mod stats;
mod uniform;

pub use counts::{BattingCount, PitchingCount};
pub use league::{League, NinthBatter};
pub use members::{PlayerId, Roster};
pub use player::{Hitter, Pitcher, Player};
pub use position::{Position, RosterPosition};
pub use stats::{BattingStats, Era, PitchingStats};
pub use uniform::{Rgb, ShirtNumber, TeamColours};
