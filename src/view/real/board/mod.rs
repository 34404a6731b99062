//! The board of a real game at one moment.

mod line_score;
mod lineups;
mod players;
mod scene;

pub use lineups::{MatchUp, RealTeamView, RealTeams};
pub use players::{HitterView, PitcherView};
pub(in crate::view) use scene::board;
pub use scene::{live_board, steps};
