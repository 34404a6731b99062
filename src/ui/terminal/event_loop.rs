//! The loop that waits for events, hands them to the app and draws.

use std::io;
use std::time::Instant;

use super::events::{Event, EventQueue};
use super::full_screen::FullScreen;
#[cfg(unix)]
use super::signals;
use crate::ui::app::{App, AppEvent};
use crate::ui::keys::Key;

const REPAINT: Key = Key::Ctrl('l');
#[cfg(unix)]
const SUSPEND: Key = Key::Ctrl('z');

/// Runs the app until it quits, the window closes or a signal ends it.
pub fn run(app: &mut App, full_screen: &mut FullScreen, events: &mut EventQueue) -> io::Result<()> {
    while app.is_running() {
        // Handling all that is waiting before one draw keeps a held key from falling behind.
        for event in events.wait(app.deadline(Instant::now())) {
            match event {
                Event::Keys(keys) => press(keys, app, full_screen)?,
                Event::Paste(text) => app.handle(AppEvent::Paste(text), Instant::now()),
                Event::Mouse(mouse) => app.handle(AppEvent::Mouse(mouse), Instant::now()),
                Event::Wake => app.handle(AppEvent::Wake, Instant::now()),
                #[cfg(unix)]
                Event::Stop => full_screen.leave_during(signals::stop_this_process)?,
                // While the process was stopped, the shell may have reset the terminal.
                #[cfg(unix)]
                Event::Continued => full_screen.enter_again()?,
                Event::End => return Ok(()),
            }
            if !app.is_running() {
                return Ok(());
            }
        }
        full_screen.draw(app)?;
    }
    Ok(())
}

/// Acts on keys that arrived together.
///
/// The terminal's own keys are taken out, and the rest stay one group, because the app needs the
/// whole group to recognise a paste.
fn press(mut keys: Vec<Key>, app: &mut App, full_screen: &mut FullScreen) -> io::Result<()> {
    let wants_repaint = remove_key(&mut keys, REPAINT);
    #[cfg(unix)]
    let wants_suspend = remove_key(&mut keys, SUSPEND);

    if !keys.is_empty() {
        app.handle(AppEvent::Keys(keys), Instant::now());
    }
    if wants_repaint {
        full_screen.repaint()?;
    }
    #[cfg(unix)]
    if wants_suspend && app.is_running() {
        full_screen.leave_during(signals::stop_process_group)?;
    }
    Ok(())
}

/// Removes every press of `unwanted`, and returns whether there was one.
fn remove_key(keys: &mut Vec<Key>, unwanted: Key) -> bool {
    let was_pressed = keys.contains(&unwanted);
    keys.retain(|&key| key != unwanted);
    was_pressed
}
