//! A league whose state file cannot be written, or is written by somebody else.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::test_dir::TestDir;

/// How long a test waits for something before it fails.
const PATIENCE: Duration = Duration::from_secs(30);

/// A league that is kept in cup.json and is too long to end during a test. Dropping it kills it.
struct LongLeague {
    process: Child,
    error_lines: Receiver<String>,
}

impl LongLeague {
    /// Starts the league, and waits until it has written its state file.
    fn start(dir: &TestDir) -> LongLeague {
        let mut command = dir.command(&["league", "zone", "random", "level2", "solved"]);
        command.args(["--games", "10000", "--rounds", "500", "--threads", "1"]);
        command.args(["--state", "cup.json"]);
        command.stdout(Stdio::null()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();

        let errors = BufReader::new(process.stderr.take().unwrap());
        let (sender, error_lines) = channel();
        thread::spawn(move || {
            for line in errors.lines() {
                if sender.send(line.unwrap()).is_err() {
                    return;
                }
            }
        });
        let league = LongLeague {
            process,
            error_lines,
        };
        repeat_until(|| dir.root().join("cup.json").exists());
        league
    }

    /// Checks that the next line on standard error has `wanted`.
    #[track_caller]
    fn says(&self, wanted: &str) {
        let line = self.error_lines.recv_timeout(PATIENCE).unwrap();
        assert!(line.contains(wanted), "{line}");
    }
}

impl Drop for LongLeague {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// Calls `attempt` until it returns true.
#[track_caller]
fn repeat_until(mut attempt: impl FnMut() -> bool) {
    let began = Instant::now();
    while !attempt() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_state_file_that_cannot_be_written_is_refused_before_any_game() {
    let dir = TestDir::new();
    dir.write("notes", "This is a file, so nothing can be put inside it.");
    let state = "notes/cup.json";

    let run = dir.feed(
        &["league", "zone", "random", "level2", "--state", state],
        "",
    );
    assert_eq!(run.code, Some(1));
    assert!(run.err.contains(state), "{}", run.err);
    assert_eq!(run.out, "");
}

#[test]
fn a_failing_save_is_told_once_and_so_is_its_recovery() {
    let dir = TestDir::new();
    let path = dir.root().join("cup.json");
    let league = LongLeague::start(&dir);

    // The league may write the file again before the folder has taken its place.
    repeat_until(|| fs::remove_file(&path).is_ok() && fs::create_dir(&path).is_ok());
    league.says("Not saved, trying again: cup.json");

    fs::remove_dir(&path).unwrap();
    league.says("Everything is saved now");
    assert!(path.is_file());
}

#[test]
fn results_go_beside_a_state_file_that_somebody_else_has_written() {
    let dir = TestDir::new();
    let league = LongLeague::start(&dir);

    // A save that is already under way has looked at the file, and would not notice one write.
    repeat_until(|| {
        dir.write("cup.json", "theirs");
        dir.root().join("cup-2.json").exists()
    });
    league.says("Yours is in cup-2.json");
    assert_eq!(dir.read("cup.json"), "theirs");
}
