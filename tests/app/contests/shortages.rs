//! A league that runs out of something on the way: room on the disk, or open files.

use std::process::Command;

use serde_json::Value;

use crate::test_dir::{BINARY, Run, TestDir};

const BROKEN_BOT: &str = "class { onTurnStart() { oops() } }";

/// Runs the binary under a limit of the shell's `ulimit`, with its state in cup.json.
fn run_limited(dir: &TestDir, limit: &str, arguments: &[&str]) -> Run {
    // With SIGXFSZ ignored, a write beyond the limit fails as it would on a full disk.
    let script = format!(r#"trap '' XFSZ; ulimit {limit}; exec "$@""#);
    let output = Command::new("sh")
        .args(["-c", &script, "sh", BINARY])
        .args(arguments)
        .args(["--state", "cup.json"])
        .envs(dir.environment())
        .current_dir(dir.root())
        .output()
        .unwrap();
    Run {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

#[test]
fn if_the_last_save_fails_the_whole_table_is_printed_and_the_command_fails() {
    let dir = TestDir::new();
    dir.write("broken.js", BROKEN_BOT);
    let mut league = vec!["league", "zone", "broken.js", "random"];
    league.extend(["--games", "200", "--seed", "1"]);

    // The state fits in one block at the start, and outgrows it with the first few forfeits.
    let run = run_limited(&dir, "-f 1", &league);
    assert!(run.err.contains("Not saved: cup.json"), "{}", run.err);
    assert_eq!(run.code, Some(1));
    assert_eq!(run.out, dir.ok(&league));
}

#[test]
fn if_the_games_cannot_go_on_they_are_saved_and_no_table_is_printed() {
    let dir = TestDir::new();
    dir.write("broken.js", BROKEN_BOT);
    let mut league = vec!["league", "zone", "random", "level1", "broken.js"];
    league.extend(["--games", "1000", "--threads", "64"]);

    // The first two games need no script. After them there are too few files for all the workers.
    let run = run_limited(&dir, "-n 32", &league);
    assert!(run.err.contains("could not be started"), "{}", run.err);
    assert_eq!(run.code, Some(1));
    assert_eq!(run.out, "");

    let state: Value = serde_json::from_str(&dir.read("cup.json")).unwrap();
    assert!(state["results"].as_str().unwrap().len() >= 2);
}
