//! A round robin of bots.
//!
//! The games of a [`League`] have a fixed order, its schedule. So the results so far are all the
//! state that there is: the [`Standings`] are worked out from them, and a [`StateFile`] needs
//! little else to let a stopped league go on. [`LiveLeague`] plays one on a thread of its own.

mod entrant;
mod entries;
mod live;
mod report_timer;
mod results;
mod resuming;
mod round_robin;
mod schedule;
mod standings;
mod state;
mod state_file;

pub use entries::with_folders_listed;
pub use live::LiveLeague;
pub use report_timer::ReportTimer;
pub use resuming::{LeagueRequest, Resumed};
pub use round_robin::{FEWEST_BOTS, League, MOST_BOTS, MOST_GAMES, USUAL_GAMES};
pub use standings::{Standing, Standings};
pub use state_file::{FoundState, StateFile};
