//! Why a command failed, and how that ends the program.

use std::io::{self, Write};
use std::process::ExitCode;

use super::quoting::safe_text;
use crate::battle::BattleError;
use crate::store;
use crate::words::Words;

/// The exit code of a command line that makes no sense.
pub const WRONG_CALL: u8 = 2;

/// How a command ends.
pub type CliResult = Result<(), CliError>;

/// Why a command failed.
#[derive(Debug)]
pub enum CliError {
    /// A file could not be read, understood or written.
    Store(store::Error),
    /// A battle's player could not be found, loaded or reached.
    Player(BattleError),
    /// A standard stream or the terminal failed.
    Io(io::Error),
    /// Any other failure, already in words.
    Message(String),
    /// The arguments do not go together, already in words.
    WrongCall(String),
}

impl CliError {
    /// Says what went wrong on standard error, and returns the exit code.
    pub fn report(&self, words: Words) -> ExitCode {
        // A reader such as `head` closes the pipe when it has seen enough.
        if matches!(self, CliError::Io(error) if is_closed_pipe(error)) {
            return ExitCode::SUCCESS;
        }
        // There is nowhere left to report a failure to write this.
        let _ = writeln!(io::stderr(), "dugout: {}", safe_text(&self.message(words)));
        match self {
            CliError::WrongCall(_) => ExitCode::from(WRONG_CALL),
            _ => ExitCode::FAILURE,
        }
    }

    fn message(&self, words: Words) -> String {
        match self {
            CliError::Store(error) => words.store_error(error),
            CliError::Player(error) => words.battle_error(error),
            CliError::Io(error) => words.terminal_failed(&words.io_error(error)),
            CliError::Message(message) | CliError::WrongCall(message) => message.clone(),
        }
    }
}

/// Returns whether a write failed because nobody is reading any more.
fn is_closed_pipe(error: &io::Error) -> bool {
    // The standard library counts Windows's `ERROR_BROKEN_PIPE` and `ERROR_NO_DATA` as a broken
    // pipe, but not this one.
    const ERROR_PIPE_NOT_CONNECTED: i32 = 233;

    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(ERROR_PIPE_NOT_CONNECTED))
}

impl From<store::Error> for CliError {
    fn from(error: store::Error) -> CliError {
        CliError::Store(error)
    }
}

impl From<BattleError> for CliError {
    fn from(error: BattleError) -> CliError {
        CliError::Player(error)
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> CliError {
        CliError::Io(error)
    }
}
