//! How often a league that is being played reports its progress.

use std::time::{Duration, Instant};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_millis(100);

/// A timer that spaces reports out. Quick bots finish thousands of games in a second, and fitting
/// the ratings or saving after each would take longer than the games.
pub struct ReportTimer {
    started: Instant,
}

impl ReportTimer {
    /// Starts the wait for the next report. Start it when a report is done and not when it begins,
    /// so that slow reports still leave time for the games.
    pub fn start() -> ReportTimer {
        ReportTimer {
            started: Instant::now(),
        }
    }

    /// Returns whether it is time for the next report.
    pub fn is_due(&self) -> bool {
        self.started.elapsed() >= TIME_BETWEEN_REPORTS
    }
}
