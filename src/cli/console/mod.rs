//! What every command works through: the store, the language, and the three standard streams.

mod error;
mod progress;
mod prompt;
mod quoting;
mod streams;

pub use error::{CliError, CliResult, WRONG_CALL};
pub use prompt::is_yes;
pub use quoting::safe_text;
pub use streams::{Console, OutputMode, words_for};
