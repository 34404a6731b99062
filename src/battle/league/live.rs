//! A league on a thread of its own, so that its games never hold up whoever is watching.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::thread;

use super::report_timer::ReportTimer;
use super::results::LeagueResults;
use super::round_robin::League;
use super::standings::Standings;
use crate::battle::BattleError;
use crate::battle::CancelToken;
use crate::battle::sync::locked;

/// A handle to a league that is being played on another thread. Dropping it stops the games.
pub struct LiveLeague {
    progress: Arc<Mutex<SharedState>>,
    cancel: CancelToken,
}

/// What the league's thread tells its watcher now and then.
pub struct LeagueReport {
    pub standings: Standings,
    /// How the games ended. It is `None` in every report but the last.
    pub ending: Option<Result<(), BattleError>>,
}

/// What the league's thread shares with the handle.
struct SharedState {
    /// The results up to the latest game, which may be ahead of the latest report.
    results: LeagueResults,
    /// The latest report. One that nobody has read is simply replaced.
    unread_report: Option<LeagueReport>,
}

impl LiveLeague {
    /// Starts the games that are left. The league's thread calls `wake` when it has a report.
    pub fn start(
        league: League,
        threads: NonZeroUsize,
        wake: impl Fn() + Send + 'static,
    ) -> LiveLeague {
        let progress = Arc::new(Mutex::new(SharedState {
            results: league.results().clone(),
            unread_report: None,
        }));
        let cancel = CancelToken::default();
        let handle = LiveLeague {
            progress: Arc::clone(&progress),
            cancel: cancel.clone(),
        };
        thread::spawn(move || play_and_report(league, threads, &cancel, &progress, wake));
        handle
    }

    /// Returns the latest report, unless it has been taken already.
    pub fn take_report(&self) -> Option<LeagueReport> {
        locked(&self.progress).unread_report.take()
    }

    /// Returns the results of every game that has been played by now.
    pub fn results(&self) -> LeagueResults {
        locked(&self.progress).results.clone()
    }
}

impl Drop for LiveLeague {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Plays the games, and keeps `progress` up to date.
fn play_and_report(
    mut league: League,
    threads: NonZeroUsize,
    cancel: &CancelToken,
    progress: &Mutex<SharedState>,
    wake: impl Fn(),
) {
    let report = |league: &League, ending| {
        let standings = league.standings();
        locked(progress).unread_report = Some(LeagueReport { standings, ending });
        wake();
    };
    let mut timer = ReportTimer::start();
    let ending = league.play_until_cancelled(threads, cancel, |league, index, score| {
        locked(progress).results.add(index, score);
        // The final standings are left for the last report, so that they come with the ending.
        if timer.is_due() && index + 1 < league.total_games() {
            report(league, None);
            timer = ReportTimer::start();
        }
    });
    report(&league, Some(ending));
}
