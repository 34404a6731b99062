//! `--record` and `replay`.

use crate::test_dir::{GULLS, TestDir};

#[test]
fn a_record_replays_without_its_teams() {
    let dir = TestDir::new();
    let play = ["play", "Lantern Owls", "Copper Foxes"];
    let game = dir.json(&[&play[..], &["--record", "game.json"]].concat());
    dir.ok(&["teams", "remove", "lantern owls"]);
    assert_eq!(dir.json(&["replay", "game.json"]), game);
}

#[test]
fn a_damaged_record_and_another_kind_of_file_are_refused() {
    let dir = TestDir::new();
    dir.json(&["play", "--record", "game.json"]);
    let record = dir.read("game.json");
    let with_six_more_outs = record.replace(r#""pitches": ""#, r#""pitches": "OOOOOO"#);
    dir.write("bad.json", with_six_more_outs);
    dir.refuses(&["replay", "bad.json"], 1, "bad.json, line");
    dir.refuses(&["replay", GULLS], 1, "not a game record");
}

#[test]
fn a_record_replaces_an_older_record_and_nothing_else() {
    let dir = TestDir::new();
    dir.json(&["play", "--seed", "1", "--record", "game.json"]);
    dir.json(&["play", "--seed", "2", "--record", "game.json"]);
    assert_eq!(dir.json(&["replay", "game.json"])["seed"], 2);

    dir.write("mine.csv", "precious");
    for command in [&["play"][..], &["battle", "zone", "random", "random"]] {
        let arguments = [command, &["--record", "mine.csv"]].concat();
        dir.refuses(&arguments, 1, "will not replace");
        assert_eq!(dir.read("mine.csv"), "precious");
    }
}

#[cfg(unix)]
mod unix {
    use std::path::PathBuf;
    use std::process::Command;
    use std::{fs, thread};

    use crate::test_dir::{BINARY, Run, TestDir};

    fn make_fifo(dir: &TestDir, name: &str) -> PathBuf {
        let path = dir.root().join(name);
        let status = Command::new("mkfifo").arg(&path).status().unwrap();
        assert!(status.success());
        path
    }

    /// Runs the program where no file may grow, with `arguments` as a shell reads them.
    fn run_with_no_room(dir: &TestDir, arguments: &str) -> Run {
        let script = format!(r#"ulimit -f 0 && exec "$0" {arguments}"#);
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, BINARY]);
        shell.envs(dir.environment()).current_dir(dir.root());
        Run::of(shell, "")
    }

    #[test]
    fn a_fifo_with_no_reader_is_refused_and_does_not_block() {
        let dir = TestDir::new();
        make_fifo(&dir, "pipe");
        dir.refuses(&["play", "--record", "pipe"], 1, "no program is reading");
    }

    #[test]
    fn a_fifo_with_a_reader_gets_the_record() {
        let dir = TestDir::new();
        let fifo = make_fifo(&dir, "pipe");
        let reader = thread::spawn(move || fs::read(fifo).unwrap());
        let game = dir.json(&["play", "--record", "pipe"]);
        dir.write("received.json", reader.join().unwrap());
        assert_eq!(dir.json(&["replay", "received.json"]), game);
    }

    #[test]
    fn a_write_past_the_file_size_limit_fails_with_a_message() {
        let dir = TestDir::new();
        for arguments in [
            "play --json --record game.json",
            "bots new zone mybot",
            "practice --json > output.json",
        ] {
            let run = run_with_no_room(&dir, arguments);
            assert_eq!(run.code, Some(1), "{arguments}: {}", run.err);
            assert!(run.err.contains("size limit"), "{arguments}: {}", run.err);
        }
    }
}
