//! A running `dugout host`, and the ways in which a test can call it.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};

use serde_json::Value;

use crate::test_dir::TestDir;

/// The join code of every host in these tests.
pub const CODE: &str = "sesame";
/// The seed of both sides.
pub const SEED: &str = "4";

/// A host process that is listening on a free port. Dropping it ends the process.
pub struct Host {
    process: Child,
    pub address: String,
    /// It is kept open, so that the host can go on writing to it.
    _standard_error: BufReader<ChildStderr>,
}

impl Host {
    /// Runs `dugout host` with `arguments`, and returns once it is listening.
    pub fn start(dir: &TestDir, arguments: &[&str]) -> Host {
        Host::start_program(dir.command(&[]), arguments)
    }

    /// Does as [`Host::start`] does, with `dugout` as the command that runs the program.
    pub fn start_program(mut dugout: Command, arguments: &[&str]) -> Host {
        let mut process = dugout
            .arg("host")
            .args(arguments)
            .args(["--listen", "127.0.0.1:0", "--code", CODE])
            .args(["--seed", SEED, "--json"])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut standard_error = BufReader::new(process.stderr.take().unwrap());
        let mut waiting_on = String::new();
        standard_error.read_line(&mut waiting_on).unwrap();
        let address = waiting_on.split_whitespace().last().unwrap();
        Host {
            process,
            address: address.into(),
            _standard_error: standard_error,
        }
    }

    /// Waits for the game to end, and returns the host's JSON report.
    pub fn report(mut self) -> Value {
        let output = BufReader::new(self.process.stdout.take().unwrap());
        serde_json::from_reader(output).unwrap()
    }

    /// Plays a real guest against the host, and returns the guest's JSON report.
    pub fn play_guest(&self, dir: &TestDir, player: &str) -> Value {
        // Letter case does not matter in a code.
        let code = CODE.to_uppercase();
        dir.json(&[
            "join",
            &self.address,
            player,
            "--code",
            &code,
            "--seed",
            SEED,
        ])
    }

    /// Connects to the host, and sends it each of `lines`.
    pub fn call(&self, lines: &[&str]) -> Caller {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
        socket.write_all(text.as_bytes()).unwrap();
        Caller(BufReader::new(socket))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// A test's own connection to a host. Dropping it hangs up.
pub struct Caller(BufReader<TcpStream>);

impl Caller {
    /// Returns the host's next message that is not a ping.
    pub fn receive(&mut self) -> Value {
        loop {
            let mut line = String::new();
            self.0.read_line(&mut line).unwrap();
            let message: Value = serde_json::from_str(&line).unwrap();
            if message["type"] != "ping" {
                return message;
            }
        }
    }
}
