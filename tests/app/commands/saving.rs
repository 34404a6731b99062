//! The line mode saves a game as it is played.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Stdio};

use serde_json::Value;

use crate::test_dir::{GULLS, OTTERS, TestDir};

const PLAY: [&str; 7] = ["play", GULLS, OTTERS, "--seed", "7", "--innings", "1"];
const END_OF_PROMPT: &str = "play through that inning: ";

const STARTS_FAILING: &str = "saving it will be tried again";
const WORKS_AGAIN: &str = "Everything is saved now.";
const LEFT_UNSAVED: &str = "Not saved: ";

/// A game in the line mode that is waiting at its prompt.
struct RunningGame {
    child: Child,
}

impl RunningGame {
    fn start(dir: &TestDir) -> RunningGame {
        let mut command = dir.command(&PLAY);
        command.stdin(Stdio::piped());
        command.stdout(Stdio::piped());
        command.stderr(Stdio::piped());
        let mut game = RunningGame {
            child: command.spawn().unwrap(),
        };
        game.read_to_prompt();
        game
    }

    fn read_to_prompt(&mut self) {
        let output = self.child.stdout.as_mut().unwrap();
        let mut shown = Vec::new();
        while !shown.ends_with(END_OF_PROMPT.as_bytes()) {
            let mut byte = [0];
            output.read_exact(&mut byte).unwrap();
            shown.extend(byte);
        }
    }

    fn pitch(&mut self, pitches: usize) {
        for _ in 0..pitches {
            let input = self.child.stdin.as_mut().unwrap();
            input.write_all(b"\n").unwrap();
            self.read_to_prompt();
        }
    }

    /// Ends the input, checks that the program succeeds, and returns its standard error.
    #[track_caller]
    fn finish(self) -> String {
        let output = self.child.wait_with_output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(0), "{errors}");
        errors
    }

    fn close_output(&mut self) {
        self.child.stdout = None;
    }
}

/// Puts a file where the folder of games should be.
fn break_saving(dir: &TestDir) {
    dir.write("games", "in the way");
}

fn mend_saving(dir: &TestDir) {
    fs::remove_file(dir.root().join("games")).unwrap();
}

/// Returns the number of pitches at which the one unfinished game is saved.
#[track_caller]
fn saved_pitches(dir: &TestDir) -> u64 {
    let bookmarks = dir.files_in("games/unfinished", "bookmark");
    assert_eq!(bookmarks.len(), 1);
    let bookmark: Value = serde_json::from_slice(&fs::read(&bookmarks[0]).unwrap()).unwrap();
    bookmark["pitches"].as_u64().unwrap()
}

/// Checks that `errors` has one line for each of `wanted`, in order.
#[track_caller]
fn assert_says(errors: &str, wanted: &[&str]) {
    assert_eq!(errors.lines().count(), wanted.len(), "{errors}");
    for (line, wanted) in errors.lines().zip(wanted) {
        assert!(line.contains(wanted), "no {wanted:?} in {line}");
    }
}

#[test]
fn one_seed_played_three_times_is_one_game() {
    let dir = TestDir::new();
    for _ in 0..3 {
        dir.feed(&PLAY, "\n\n");
    }
    assert_eq!(dir.files_in("games", "json").len(), 1);
    assert!(dir.files_in("games/unfinished", "json").is_empty());
}

#[test]
fn a_replay_is_not_saved() {
    let dir = TestDir::new();
    dir.json(&["play", "--record", "game.json"]);
    dir.ok(&["replay", "game.json"]);
    assert!(dir.files_in("games", "json").is_empty());
}

#[test]
fn saving_is_tried_at_every_pitch_and_each_change_is_said_once() {
    let dir = TestDir::new();
    break_saving(&dir);
    let mut game = RunningGame::start(&dir);
    game.pitch(2);
    mend_saving(&dir);
    game.pitch(1);
    assert_eq!(saved_pitches(&dir), 3);

    assert_says(&game.finish(), &[STARTS_FAILING, WORKS_AGAIN]);
    assert_eq!(dir.files_in("games", "json").len(), 1);
}

#[test]
fn a_game_that_never_reaches_the_history_says_so_and_still_succeeds() {
    let dir = TestDir::new();
    break_saving(&dir);
    let mut game = RunningGame::start(&dir);
    game.pitch(3);
    assert_says(&game.finish(), &[STARTS_FAILING, LEFT_UNSAVED]);
}

#[test]
fn a_failing_save_gets_its_last_try_even_after_the_pipe_closes() {
    let dir = TestDir::new();
    break_saving(&dir);
    let mut game = RunningGame::start(&dir);
    game.pitch(2);
    mend_saving(&dir);
    game.close_output();

    assert_says(&game.finish(), &[STARTS_FAILING, WORKS_AGAIN]);
    assert_eq!(saved_pitches(&dir), 2);
}

#[test]
fn a_killed_game_is_saved_as_far_as_it_was_shown() {
    let dir = TestDir::new();
    let mut game = RunningGame::start(&dir);
    game.pitch(3);
    game.child.kill().unwrap();
    game.child.wait().unwrap();
    assert_eq!(saved_pitches(&dir), 3);
}
