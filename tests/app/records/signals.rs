//! A signal that ends a recorded battle in lines.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use super::waiting_game::WaitingGame;
use crate::test_dir::{BINARY, TestDir};
use crate::window::Window;

const CTRL_C: &str = "\x03";
/// A script that prints at its fourth turn, and then never answers.
const STUCK_AT_TURN_4: &str =
    "class { n = 0; onTurnStart() { if (++this.n == 4) { printLog('stuck'); for (;;); } } }";

fn send(signal: Signal, process: &Child) {
    kill_process(Pid::from_child(process), signal).unwrap();
}

#[test]
fn a_signal_writes_the_record_and_then_ends_the_program() {
    let dir = TestDir::new();
    let game = WaitingGame::local(&dir);
    send(Signal::TERM, &game.process);
    assert_eq!(game.wait().status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(dir.json(&["replay", "game.json"])["turns"], 1);
}

/// Starts a game in a terminal, and returns once its script is stuck. A terminal's programs ignore
/// no signal, however these tests were started.
fn stuck_in_a_terminal(dir: &TestDir) -> Window {
    dir.write("stuck.js", STUCK_AT_TURN_4);
    let mut arguments = vec!["battle", "zone", "stuck.js", "random", "--plain"];
    arguments.extend(["--time-limit", "600", "--record", "game.json"]);
    let mut window = Window::open(dir, &arguments);
    window.shows("[Player1] stuck");
    window
}

/// Waits for the program in `window` to end, and returns the name of the signal that ended it.
fn fatal_signal(window: &mut Window) -> String {
    window.exit_code();
    window.child.wait().unwrap().signal().unwrap().to_owned()
}

#[test]
fn ctrl_c_is_no_crash_of_a_script() {
    let dir = TestDir::new();
    let mut window = stuck_in_a_terminal(&dir);
    assert!(fatal_signal(window.send(CTRL_C)).starts_with("Interrupt"));
    let report = dir.json(&["replay", "game.json"]);
    assert_eq!(report["turns"], 3);
    assert_eq!(report["faults"], json!([]));
}

#[test]
fn a_hang_up_writes_the_record() {
    let dir = TestDir::new();
    let mut window = stuck_in_a_terminal(&dir);
    assert!(fatal_signal(window.signal(Signal::HUP)).starts_with("Hangup"));
    assert_eq!(dir.json(&["replay", "game.json"])["turns"], 3);
}

#[test]
fn a_signal_is_heard_while_nobody_reads_the_output() {
    let dir = TestDir::new();
    let endless_log = "class { onTurnEnd() { for (;;) printLog('x'.repeat(2000)) } }";
    dir.write("loud.js", endless_log);
    let mut process = dir
        .command(&["battle", "zone", "loud.js", "random"])
        .args(["--time-limit", "600", "--record", "game.json"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();

    send(Signal::TERM, &process);
    let status = process.wait().unwrap();
    assert_eq!(status.signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(dir.json(&["replay", "game.json"])["turns"], 1);
}

/// Starts a host that records its game in host.json, and returns it with its address.
fn start_host(dir: &TestDir) -> (Child, String) {
    let mut host = dir
        .command(&["host", "zone", "random", "--listen", "127.0.0.1:0"])
        .args(["--code", "sesame", "--record", "host.json"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut waiting_on = String::new();
    let mut output = BufReader::new(host.stdout.as_mut().unwrap());
    output.read_line(&mut waiting_on).unwrap();
    let address = waiting_on.split_whitespace().last().unwrap().to_owned();
    (host, address)
}

#[test]
fn a_guest_that_is_ended_by_a_signal_writes_its_record() {
    let dir = TestDir::new();
    let (mut host, address) = start_host(&dir);

    let guest = WaitingGame::start(dir.command(&["join", &address, "human", "--code", "sesame"]));
    send(Signal::TERM, &guest.process);
    assert_eq!(guest.wait().status.signal(), Some(Signal::TERM.as_raw()));
    assert!(host.wait().unwrap().success());
    assert_eq!(dir.json(&["replay", "game.json"])["turns"], 1);
    assert_eq!(
        dir.json(&["replay", "host.json"])["forfeits"],
        json!([0, 1])
    );
}

#[test]
fn under_nohup_a_hang_up_ends_nothing() {
    let dir = TestDir::new();
    let mut nohup = Command::new("nohup");
    nohup.args([BINARY, "battle", "zone", "human", "random"]);
    nohup.envs(dir.environment()).current_dir(dir.root());
    let mut game = WaitingGame::start(nohup);

    send(Signal::HUP, &game.process);
    game.play_one_pitch();
    assert_eq!(game.leave().status.signal(), None);
    assert_eq!(dir.json(&["replay", "game.json"])["turns"], 2);
}

#[test]
fn ctrl_c_on_a_guest_with_a_script_is_a_disconnection_to_the_host() {
    let dir = TestDir::new();
    dir.write("stuck.js", STUCK_AT_TURN_4);
    let (mut host, address) = start_host(&dir);
    let mut arguments = vec!["join", &address, "stuck.js", "--code", "sesame", "--plain"];
    arguments.extend(["--record", "game.json"]);
    let mut guest = Window::open(&dir, &arguments);

    guest.shows("] stuck").send(CTRL_C);

    assert!(host.wait().unwrap().success());
    let report = dir.json(&["replay", "host.json"]);
    assert_eq!(report["faults"][0]["kind"], "disconnected");
}
