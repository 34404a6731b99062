//! A recorded battle in lines, held half way by a person who has not answered yet.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use crate::test_dir::TestDir;

/// The arguments that record a game in `game.json`.
const RECORDED: [&str; 5] = ["--seed", "3", "--plain", "--record", "game.json"];

/// A zone battle in which a person has swung once, and is being asked again.
pub struct WaitingGame {
    pub process: Child,
    output: BufReader<ChildStdout>,
}

/// How a game's process ended.
pub struct Ending {
    pub status: ExitStatus,
    pub standard_error: String,
}

impl WaitingGame {
    /// Starts a game against a built-in player.
    pub fn local(dir: &TestDir) -> WaitingGame {
        WaitingGame::start(dir.command(&["battle", "zone", "human", "random"]))
    }

    /// Runs `command` with [`RECORDED`], and returns once the first pitch has been told.
    pub fn start(mut command: Command) -> WaitingGame {
        let mut process = command
            .args(RECORDED)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let mut game = WaitingGame { process, output };
        game.play_one_pitch();
        game
    }

    /// Answers one question, and waits until the pitch has been told.
    pub fn play_one_pitch(&mut self) {
        writeln!(self.process.stdin.as_mut().unwrap(), "5").unwrap();
        let mut lines = self.output.by_ref().lines();
        while !lines.next().unwrap().unwrap().starts_with("Top 1") {}
    }

    /// Ends the person's input, which ends the game.
    pub fn leave(mut self) -> Ending {
        drop(self.process.stdin.take());
        self.wait()
    }

    /// Waits for the process to end, with its input still open.
    pub fn wait(mut self) -> Ending {
        let mut standard_error = String::new();
        let mut pipe = self.process.stderr.take().unwrap();
        pipe.read_to_string(&mut standard_error).unwrap();
        Ending {
            status: self.process.wait().unwrap(),
            standard_error,
        }
    }
}
