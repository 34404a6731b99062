//! Putting the terminal into its full-screen modes, drawing on it, and putting it back.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::mouse_mode;
use crate::ui::app::App;

/// Room for a whole frame, so that it goes out in one write and does not flicker.
const OUTPUT_BUFFER_BYTES: usize = 64 * 1024;

/// The exit code that Rust gives a panic on the main thread.
const PANIC_EXIT_CODE: i32 = 101;

/// Whether the terminal is in the full-screen modes. It is global for the panic hook's sake.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

/// The terminal, while the app has it. Dropping this restores the terminal.
pub struct FullScreen {
    /// It is never dropped. If the window is gone, its `drop` complains on standard error, and
    /// that panics.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl FullScreen {
    /// Takes the terminal over.
    pub fn open() -> io::Result<FullScreen> {
        leave_on_panic();
        // The theme honours NO_COLOR. crossterm would erase bold and reverse too (its PR 1069).
        crossterm::style::force_color_output(true);

        let output = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
        let terminal = Terminal::new(CrosstermBackend::new(output))?;
        // The value is made first, so that its `drop` undoes an `enter` that fails halfway.
        let full_screen = FullScreen {
            terminal: ManuallyDrop::new(terminal),
        };
        enter()?;
        Ok(full_screen)
    }

    /// Draws one frame of the app.
    pub fn draw(&mut self, app: &mut App) -> io::Result<()> {
        if app.wants_the_mouse() {
            mouse_mode::take();
        } else {
            mouse_mode::give_back();
        }
        self.terminal
            .draw(|frame| app.draw(frame, Instant::now()))?;
        Ok(())
    }

    /// Clears the window, so that the next frame is drawn in full.
    pub fn repaint(&mut self) -> io::Result<()> {
        // `Terminal::clear` asks where the cursor is, and the input thread would take the answer
        // (ratatui #2691).
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Gives the terminal back for as long as `stop` takes.
    #[cfg(unix)]
    pub fn leave_during(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        leave();
        stop()?;
        self.enter_again()
    }

    /// Sets the modes afresh, after another program may have changed them.
    #[cfg(unix)]
    pub fn enter_again(&mut self) -> io::Result<()> {
        // crossterm does not set raw mode while it believes that the mode is still on.
        leave();
        enter()?;
        self.repaint()
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave();
    }
}

fn enter() -> io::Result<()> {
    IS_ENTERED.store(true, Ordering::SeqCst);
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The old Windows console has no bracketed paste, and is usable without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Undoes [`enter`] and gives the mouse back, unless that has been done.
fn leave() {
    let was_entered = IS_ENTERED.swap(false, Ordering::SeqCst);
    if !was_entered {
        return;
    }
    // Errors are dropped, because the terminal may be gone and each step is worth trying.
    mouse_mode::give_back();
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

/// Makes a panic on any thread restore the terminal, print its message and end the process.
fn leave_on_panic() {
    let print_message = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        leave();
        print_message(info);
        // A panic in a job must not leave the event loop drawing on a restored terminal.
        process::exit(PANIC_EXIT_CODE);
    }));
}
