//! Starting a worker that is the same program as the app, even after an upgrade.
//!
//! An upgrade replaces the program's file while the app is running. Linux can still start the image
//! that the app runs from. Other systems can only start whatever is at its path, so the two sides
//! begin by telling each other their versions.

use std::io::{self, BufRead, Write};
use std::process::Command;

use super::protocol::COMMAND;
use crate::battle::error::BattleError;

/// The first line in each direction. It is plain text, so that every version can read it.
const GREETING: &str = concat!("dugout ", env!("CARGO_PKG_VERSION"), "\n");

/// Returns the command that starts a worker.
pub fn command() -> io::Result<Command> {
    let mut command = this_program()?;
    command.arg(COMMAND);
    // A script's dates are the same wherever it runs.
    command.env("TZ", "UTC");
    Ok(command)
}

/// Returns a command for the running image, which is there even if its file has been deleted.
#[cfg(target_os = "linux")]
fn this_program() -> io::Result<Command> {
    use std::os::unix::process::CommandExt;

    let mut command = Command::new("/proc/self/exe");
    if let Some(own_name) = std::env::args_os().next() {
        command.arg0(own_name);
    }
    Ok(command)
}

/// Returns a command for the path that the app was started from. macOS and Windows note that path
/// at launch, and do not follow the file if it is moved.
#[cfg(not(target_os = "linux"))]
fn this_program() -> io::Result<Command> {
    Ok(Command::new(std::env::current_exe()?))
}

/// Greets a new worker, and checks that it is of this version.
pub fn check_version(
    requests: &mut impl Write,
    replies: &mut impl BufRead,
) -> Result<(), BattleError> {
    // If the process has exited, the missing reply says so.
    let _ = requests.write_all(GREETING.as_bytes());
    let mut reply = Vec::new();
    replies.read_until(b'\n', &mut reply)?;
    // A version that knows no greeting takes it for a bad request, and exits without a reply.
    if reply != GREETING.as_bytes() {
        return Err(BattleError::OtherVersion);
    }
    Ok(())
}

/// Answers the app's greeting. The worker does this first, and leaves the comparing to the app.
pub fn answer_greeting() -> io::Result<()> {
    io::stdin().read_line(&mut String::new())?;
    let mut output = io::stdout();
    output.write_all(GREETING.as_bytes())?;
    output.flush()
}

/// Gives the worker the program's name in lists of processes. Linux would call it `exe`, after the
/// path that it was started by.
pub fn name_this_process() {
    if cfg!(target_os = "linux") {
        // The worker works just as well without its name.
        let _ = std::fs::write("/proc/self/comm", env!("CARGO_PKG_NAME"));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the result of greeting a process that sends `reply` and exits.
    fn check_against(reply: &str) -> Result<(), BattleError> {
        check_version(&mut io::sink(), &mut reply.as_bytes())
    }

    #[test]
    fn only_a_worker_of_this_version_is_used() {
        assert!(check_against(GREETING).is_ok());
        for reply in ["dugout 99.0.0\n", "Usage: dugout\n", ""] {
            let error = check_against(reply).unwrap_err();
            assert!(matches!(error, BattleError::OtherVersion), "{reply}");
        }
    }
}
