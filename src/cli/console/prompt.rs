//! Asking a question, and reading the answer from standard input.

use std::io::{self, BufRead, IsTerminal, Read};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::error::CliError;
use super::streams::{Console, OutputMode};
use crate::battle::sync::locked;
use crate::cli::environment;

/// The bytes at which a line of input is refused: 4 MiB.
const LINE_LIMIT: usize = 4 << 20;

/// How often a waiting question checks whether its answer is still wanted.
const CHECK_EVERY: Duration = Duration::from_millis(200);

/// The answers that mean yes. `ㅛ` is the same key as `y` on a Korean keyboard.
const YES: [&str; 5] = ["y", "yes", "ㅛ", "예", "네"];

/// The read that a moot question left waiting. The next line will go to it, whoever asks for one.
static WAITING_READ: Mutex<Option<Receiver<io::Result<Vec<u8>>>>> = Mutex::new(None);

/// Returns whether `answer` is a yes.
pub fn is_yes(answer: Option<String>) -> bool {
    answer.is_some_and(|answer| YES.contains(&answer.to_lowercase().as_str()))
}

impl Console {
    /// Returns whether there is a person to put a question to.
    pub fn can_ask(&self) -> bool {
        self.mode != OutputMode::Json && environment::is_interactive()
    }

    /// Prints `prompt`, and returns the trimmed answer, or `None` at the end of input.
    pub fn ask(&self, prompt: &str) -> Result<Option<String>, CliError> {
        self.write_raw(&self.printable(prompt))?;
        self.answer_in(&read_line()?)
    }

    /// Returns the next line of input as [`Console::ask`] does, but prints nothing. A terminal is
    /// not read, since nobody there would know that a line is wanted.
    pub fn read_unasked(&self) -> Result<Option<String>, CliError> {
        if io::stdin().is_terminal() {
            return Ok(None);
        }
        self.text_of(&read_line()?)
    }

    /// Asks as [`Console::ask`] does, but takes nothing that was typed before the question. It is
    /// for a question whose answer can destroy something.
    pub fn ask_afresh(&self, prompt: &str) -> Result<Option<String>, CliError> {
        discard_typed_ahead()?;
        self.ask(prompt)
    }

    /// Asks as [`Console::ask`] does, but also returns `None` once the answer `is_moot`.
    pub fn ask_until(
        &self,
        prompt: &str,
        is_moot: impl Fn() -> bool,
    ) -> Result<Option<String>, CliError> {
        self.write_raw(&self.printable(prompt))?;
        self.answer_in(&read_line_until(is_moot)?)
    }

    /// Asks as [`Console::ask`] does, but shows nothing of what is typed. It needs a terminal.
    pub fn ask_unseen(&self, prompt: &str) -> Result<Option<String>, CliError> {
        self.write_raw(&self.printable(prompt))?;
        match rpassword::read_password() {
            Ok(answer) => Ok(Some(answer.trim().to_owned())),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// Ends the prompt's line, and returns the answer in `line`. No bytes at all are no answer.
    fn answer_in(&self, line: &[u8]) -> Result<Option<String>, CliError> {
        let answer = self.text_of(line)?;
        // A terminal has echoed the line's end. A pipe has not.
        if line.is_empty() || !io::stdin().is_terminal() {
            self.write_raw("\n")?;
        }
        Ok(answer)
    }

    fn text_of(&self, line: &[u8]) -> Result<Option<String>, CliError> {
        if line.len() == LINE_LIMIT {
            return Err(CliError::Message(self.words.line_too_long().into()));
        }
        if line.is_empty() {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(line).trim().to_owned()))
    }
}

/// Empties the terminal's queue of input.
#[cfg(unix)]
fn discard_typed_ahead() -> io::Result<()> {
    use rustix::termios::{QueueSelector, tcflush};

    Ok(tcflush(io::stdin(), QueueSelector::IFlush)?)
}

/// Empties the console's queue of input.
#[cfg(not(unix))]
fn discard_typed_ahead() -> io::Result<()> {
    while crossterm::event::poll(Duration::ZERO)? {
        crossterm::event::read()?;
    }
    Ok(())
}

/// Returns the next line of input with its line break, or nothing at the end of input.
fn read_line() -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(LINE_LIMIT as u64);
    input.read_until(b'\n', &mut line)?;
    Ok(line)
}

/// Returns the next line of input, or nothing once it `is_moot`.
fn read_line_until(is_moot: impl Fn() -> bool) -> io::Result<Vec<u8>> {
    // A read cannot be cancelled, so it gets a thread that can be left waiting.
    let receiver = locked(&WAITING_READ).take().unwrap_or_else(|| {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(read_line()));
        receiver
    });
    loop {
        match receiver.recv_timeout(CHECK_EVERY) {
            Ok(line) => return line,
            Err(RecvTimeoutError::Timeout) if !is_moot() => {}
            Err(_) => {
                *locked(&WAITING_READ) = Some(receiver);
                return Ok(Vec::new());
            }
        }
    }
}
