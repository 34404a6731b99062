//! The terminal's life cycle, and the event loop: input, signals and jobs feed one channel.

use std::io::{self, BufWriter, Stdout};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Instant;

use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::app::{App, AppEvent, ExitReport};
use super::context::{Context, Preferences};
use super::jobs::Waker;
use super::keys::Key;
use super::screen::AnyScreen;
use crate::store::Store;

type Screenful = Terminal<CrosstermBackend<BufWriter<Stdout>>>;

enum Event {
    Key(Key),
    Paste(String),
    /// A job has news, or the window has a new size.
    Wake,
    #[cfg_attr(not(unix), allow(dead_code))]
    Resumed,
    Closed,
}

/// Runs the app from `first` until it quits, and leaves the terminal as it was found.
pub fn run(
    first: Box<dyn AnyScreen>,
    store: Store,
    preferences: Preferences,
    warning: Option<String>,
) -> io::Result<ExitReport> {
    let (sender, events) = channel();
    let wakes = sender.clone();
    let mut context = Context::new(
        store,
        preferences,
        Waker::new(move || drop(wakes.send(Event::Wake))),
        Instant::now(),
    );
    warning.into_iter().for_each(|text| context.warn(text));
    let mut app = App::new(first, context);

    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // A panic on a worker thread must not leave the loop drawing on a restored terminal.
        std::process::exit(101);
    }));
    // The theme honours NO_COLOR. crossterm's own handling would erase bold and reverse too (its PR 1069).
    crossterm::style::force_color_output(true);
    #[cfg(unix)]
    unix::watch(&sender)?;
    let result = take_over().and_then(|()| {
        // Never joined: once the window is closed, the read may spin for ever (crossterm #793).
        thread::spawn(move || read_input(&sender));
        let mut terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(
            1 << 16,
            io::stdout(),
        )))?;
        let result = event_loop(&mut app, &mut terminal, &events);
        // Its drop would complain on standard error, and so panic, if the window is gone.
        std::mem::forget(terminal);
        result
    });
    restore();
    let report = app.finish();
    result.map(|()| report)
}

fn event_loop(app: &mut App, terminal: &mut Screenful, events: &Receiver<Event>) -> io::Result<()> {
    while app.is_running() {
        terminal.draw(|frame| app.draw(frame, Instant::now()))?;
        let first = match app.deadline(Instant::now()) {
            Some(deadline) => {
                events.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            }
            None => events.recv().map_err(RecvTimeoutError::from),
        };
        let first = first.unwrap_or_else(|why| {
            if why == RecvTimeoutError::Timeout {
                Event::Wake
            } else {
                Event::Closed
            }
        });
        // Draining before drawing keeps a held key from falling behind. The bound keeps frames coming.
        for event in std::iter::once(first).chain(events.try_iter().take(256)) {
            match event {
                #[cfg(unix)]
                Event::Key(Key::Ctrl('z')) => {
                    restore();
                    unix::stop()?;
                    repaint(terminal)?;
                }
                Event::Resumed => {
                    // While we were stopped from outside, the shell may have reset the terminal.
                    restore();
                    repaint(terminal)?;
                }
                Event::Key(Key::Ctrl('l')) => repaint(terminal)?,
                Event::Key(key) => app.handle(AppEvent::Keys(vec![key]), Instant::now()),
                Event::Paste(text) => app.handle(AppEvent::Paste(text), Instant::now()),
                Event::Wake => app.handle(AppEvent::Wake, Instant::now()),
                Event::Closed => return Ok(()),
            }
        }
    }
    Ok(())
}

fn read_input(sender: &Sender<Event>) -> Option<()> {
    while let Ok(event) = event::read() {
        match event {
            event::Event::Key(key) => Key::from_event(key)
                .into_iter()
                .try_for_each(|key| sender.send(Event::Key(key))),
            event::Event::Paste(text) => sender.send(Event::Paste(text)),
            _ => sender.send(Event::Wake),
        }
        .ok()?;
    }
    sender.send(Event::Closed).ok()
}

static TAKEN_OVER: AtomicBool = AtomicBool::new(false);

fn take_over() -> io::Result<()> {
    if !TAKEN_OVER.swap(true, Ordering::SeqCst) {
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen)?;
        // The old Windows console has no bracketed paste, and is usable without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
    }
    Ok(())
}

/// Undoes [`take_over`], once. Errors are dropped: the terminal may be gone, and each step is worth trying.
fn restore() {
    if TAKEN_OVER.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

/// Through `resize`, because `Terminal::clear` asks where the cursor is, and the input thread would
/// take the answer (ratatui #2691).
fn repaint(terminal: &mut Screenful) -> io::Result<()> {
    take_over()?;
    let size = terminal.size()?;
    terminal.resize(size.into())
}

#[cfg(unix)]
mod unix {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{Event, Key, Sender, io, thread};

    /// Turns signals, and the closing of the window, into events.
    pub fn watch(sender: &Sender<Event>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let (on_signal, on_hang_up) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| match signal {
                SIGTSTP => on_signal.send(Event::Key(Key::Ctrl('z'))),
                SIGCONT => on_signal.send(Event::Resumed),
                _ => on_signal.send(Event::Closed),
            })
        });
        // SIGHUP goes to the session's leader, which may not pass it on.
        thread::spawn(move || {
            let input = io::stdin();
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            watched[0]
                .revents()
                .contains(PollFlags::HUP)
                .then(|| on_hang_up.send(Event::Closed))
        });
        Ok(())
    }

    /// Returns after `fg`.
    pub fn stop() -> io::Result<()> {
        signal_hook::low_level::raise(SIGSTOP)
    }
}
