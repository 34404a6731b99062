//! Starting the full-screen app, and ending it in good order however it ends.

use std::io;
use std::thread;
use std::time::Instant;

use super::events::EventQueue;
use super::full_screen::FullScreen;
use super::{event_loop, input};
use crate::store::Store;
use crate::ui::app::{App, ExitReport};
use crate::ui::context::{Context, Preferences};
use crate::ui::screen::AnyScreen;

/// Runs the app from the screen `first` until it ends, and leaves the terminal as it was found.
///
/// `warning` is shown over the first screen. If the terminal fails, the app still saves its work.
pub fn run(
    first: Box<dyn AnyScreen>,
    store: Store,
    preferences: Preferences,
    warning: Option<String>,
) -> io::Result<ExitReport> {
    let events = EventQueue::new();
    // This comes before the app, because the first screen may save as soon as it opens.
    #[cfg(unix)]
    super::signals::watch(events.sender())?;

    let mut context = Context::new(store.clone(), preferences, events.waker(), Instant::now());
    if let Some(warning) = warning {
        context.warn(warning);
    }
    let mut app = App::new(first, context);

    let outcome = show(&mut app, events, store);
    let report = app.finish();
    report_or_error(report, outcome)
}

/// Shows the app until it ends. The terminal is restored by the time this returns.
fn show(app: &mut App, mut events: EventQueue, store: Store) -> io::Result<()> {
    let mut full_screen = FullScreen::open()?;
    input::start_reading(events.sender());
    full_screen.draw(app)?;
    // Tidying reads several folders, and the first frame should not wait for that.
    thread::spawn(move || store.remove_temporary_files());
    event_loop::run(app, &mut full_screen, &mut events)
}

/// Returns the terminal's error only if the report is empty, since lost work matters more.
fn report_or_error(report: ExitReport, outcome: io::Result<()>) -> io::Result<ExitReport> {
    let is_empty = report.notice.is_none() && report.unsaved.is_empty();
    match outcome {
        Err(error) if is_empty => Err(error),
        _ => Ok(report),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn failed_draw() -> io::Result<()> {
        Err(io::ErrorKind::BrokenPipe.into())
    }

    #[test]
    fn a_failed_draw_does_not_hide_unsaved_work() {
        let report = ExitReport {
            notice: None,
            unsaved: vec!["Not saved".to_owned()],
        };
        let report = report_or_error(report, failed_draw()).unwrap();
        assert_eq!(report.unsaved, ["Not saved"]);
    }

    #[test]
    fn a_failed_draw_is_an_error_when_there_is_nothing_else_to_say() {
        assert!(report_or_error(ExitReport::default(), failed_draw()).is_err());
    }
}
