//! The file that `--record` names, and the versions of what is in it.

use std::fs;

use super::waiting_game::WaitingGame;
use crate::test_dir::{TestDir, fixture};

/// Checks that each command that plays a battle refuses to record in `path`, before it begins.
fn is_refused_at_once(dir: &TestDir, path: &str) {
    let commands: [&[&str]; 3] = [
        &["battle", "zone", "human", "random"],
        &["host", "zone", "random", "--listen", "127.0.0.1:0"],
        // This is no address, so the guest could call nobody.
        &["join", "", "random", "--code", "sesame"],
    ];
    for command in commands {
        let run = dir.feed(&[command, &["--record", path]].concat(), "");
        assert_eq!(run.code, Some(1), "{command:?}");
        assert!(run.err.contains(path), "{}", run.err);
        assert_eq!(run.out, "");
    }
}

#[test]
fn a_path_that_cannot_take_a_record_is_refused_before_the_game() {
    let dir = TestDir::new();
    dir.write("folder/notes.txt", "mine");
    for path in ["folder", "folder/notes.txt", "folder/notes.txt/game.json"] {
        is_refused_at_once(&dir, path);
    }
    assert_eq!(dir.read("folder/notes.txt"), "mine");
}

#[cfg(unix)]
#[test]
fn a_pipe_that_nobody_reads_is_refused_before_the_game() {
    let dir = TestDir::new();
    let mut mkfifo = std::process::Command::new("mkfifo");
    let made = mkfifo.arg(dir.root().join("unread")).status().unwrap();
    assert!(made.success());
    is_refused_at_once(&dir, "unread");
}

#[test]
fn a_file_that_is_made_during_the_game_is_left_alone() {
    let dir = TestDir::new();
    let game = WaitingGame::local(&dir);
    let another_record = fs::read_to_string(fixture("v1/zone.json")).unwrap();
    dir.write("game.json", &another_record);

    assert!(game.leave().standard_error.contains("game-2.json"));
    assert_eq!(dir.read("game.json"), another_record);
    assert_eq!(dir.json(&["replay", "game-2.json"])["turns"], 1);
}

#[test]
fn a_record_that_cannot_be_written_in_the_end_is_an_error() {
    let dir = TestDir::new();
    let game = WaitingGame::local(&dir);
    fs::create_dir(dir.root().join("game.json")).unwrap();

    let ending = game.leave();
    assert_eq!(ending.status.code(), Some(1));
    assert!(ending.standard_error.contains("game.json"));
}

#[test]
fn both_versions_of_a_record_replay_as_the_same_game() {
    let dir = TestDir::new();
    let version_1 = dir.json(&["replay", &fixture("v1/zone.json")]);
    let version_2 = dir.json(&["replay", &fixture("v2/zone.json")]);
    assert_eq!(version_1["turns"], 5);
    assert_eq!(version_2, version_1);
}
