//! A round robin of bots.
//!
//! The games of a [`League`] have a fixed order, its schedule. So the results so far are all the
//! state that there is: the [`Standings`] are worked out from them, and a [`StateFile`] needs
//! little else to let a stopped league go on. [`LiveLeague`] plays one on a thread of its own.

mod entrant;
mod live;
mod report_timer;
mod results;
mod round_robin;
mod schedule;
mod standings;
mod state;
mod state_file;

pub use live::LiveLeague;
pub use report_timer::ReportTimer;
pub use round_robin::{FEWEST_BOTS, League, MOST_BOTS, MOST_GAMES};
pub use standings::{Standing, Standings};
pub use state_file::{SeedOrigin, StateFile};
