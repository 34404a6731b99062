//! The life of a worker process, as Linux shows it.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, PidfdFlags, Signal, kill_process, pidfd_open};

use crate::test_dir::{BINARY, TestDir};

/// The command that plays the script of a [`SlowBattle`].
const BATTLE: [&str; 6] = ["battle", "zone", "slow.js", "random", "--seed", "1"];

/// A battle whose script is in the middle of a slow hook.
struct SlowBattle {
    app: Child,
    /// The app's output after its first line.
    output: Lines<BufReader<ChildStdout>>,
    worker: Pid,
}

impl SlowBattle {
    /// Starts a battle, and returns once its script has reached `slow_code`.
    fn start(dir: &TestDir, slow_code: &str) -> SlowBattle {
        let source = format!("class {{ onGameStart() {{ printLog('here'); {slow_code} }} }}");
        dir.write("slow.js", source);
        let mut app = dir
            .command(&BATTLE)
            .args(["--time-limit", "600"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(app.stdout.take().unwrap()).lines();
        assert_eq!(output.next().unwrap().unwrap(), "[Player1] here");
        let worker = only_child_of(&app);
        SlowBattle {
            app,
            output,
            worker,
        }
    }
}

/// Returns the one process that `parent` has started. Linux lists children under each thread.
fn only_child_of(parent: &Child) -> Pid {
    let mut children = String::new();
    for thread in fs::read_dir(format!("/proc/{}/task", parent.id())).unwrap() {
        // A thread may have ended since the folder was read.
        if let Ok(ids) = fs::read_to_string(thread.unwrap().path().join("children")) {
            children.push_str(&ids);
        }
    }
    Pid::from_raw(children.trim().parse().unwrap()).unwrap()
}

#[test]
fn no_worker_outlives_a_killed_app() {
    let dir = TestDir::new();
    let mut battle = SlowBattle::start(&dir, "for (;;);");
    // This becomes readable when the worker exits.
    let worker_exit = pidfd_open(battle.worker, PidfdFlags::empty()).unwrap();

    battle.app.kill().unwrap();
    battle.app.wait().unwrap();

    let patience = Timespec {
        tv_sec: 30,
        tv_nsec: 0,
    };
    let mut watched = [PollFd::new(&worker_exit, PollFlags::IN)];
    assert_eq!(poll(&mut watched, Some(&patience)), Ok(1));
}

#[test]
fn a_worker_killed_from_outside_costs_nobody_the_game() {
    let dir = TestDir::new();
    let mut battle = SlowBattle::start(&dir, "for (let i = 0; i < 3e7; i++);");
    kill_process(battle.worker, Signal::KILL).unwrap();

    let undisturbed = dir.ok(&BATTLE);
    let expected: Vec<&str> = undisturbed.lines().skip(1).collect();
    let printed: Vec<String> = battle.output.map(Result::unwrap).collect();
    assert_eq!(printed, expected);
    assert!(battle.app.wait().unwrap().success());
}

#[test]
fn a_worker_has_the_program_s_name_in_lists_of_processes() {
    let dir = TestDir::new();
    let mut battle = SlowBattle::start(&dir, "for (;;);");
    let process = format!("/proc/{}", battle.worker.as_raw_nonzero());
    let name = fs::read_to_string(format!("{process}/comm")).unwrap();
    let command_line = fs::read_to_string(format!("{process}/cmdline")).unwrap();
    battle.app.kill().unwrap();
    battle.app.wait().unwrap();

    assert_eq!(name, "dugout\n");
    assert_eq!(command_line, format!("{BINARY}\0__worker\0"));
}
