//! Zone battles between two scripts, on this computer and over a connection to it.

use std::env;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::Duration;

use super::meters::{median, peak_megabytes_of, print_baseline, timed};
use crate::test_dir::TestDir;

const RUNS: usize = 5;

/// A bot that chooses by chance and logs every turn.
const STARTER: &str = include_str!("starter.js");

/// Returns the path of the script to measure: the one in `ZONE_BOT`, or else the starter.
fn bot_path(dir: &TestDir) -> String {
    match env::var("ZONE_BOT") {
        Ok(path) => path,
        Err(_) => dir.write("starter.js", STARTER).display().to_string(),
    }
}

pub fn zone() {
    let dir = TestDir::new();
    let bot = bot_path(&dir);

    let mut turns = 0.0;
    let mut play = || {
        let report = dir.json(&battle_arguments(&bot, "50"));
        turns = report["turns"].as_f64().unwrap();
    };
    let time = median(RUNS, || timed(&mut play));
    let speed = turns / time.as_secs_f64();
    println!("zone, two scripts on one thread: {speed:.0} turns a second");

    let for_few = peak_megabytes_of(&dir, &battle_arguments(&bot, "10"));
    let for_many = peak_megabytes_of(&dir, &battle_arguments(&bot, "200"));
    println!("  {for_few:.1} MB for 10 games, {for_many:.1} MB for 200");
    print_baseline("ZONE_BASELINE");
}

fn battle_arguments<'a>(bot: &'a str, games: &'a str) -> Vec<&'a str> {
    let mut arguments = vec!["battle", "zone", bot, bot];
    arguments.extend(["--games", games, "--threads", "1", "--seed", "1"]);
    arguments
}

pub fn online() {
    let dir = TestDir::new();
    let bot = bot_path(&dir);
    let time = median(RUNS, || online_game(&dir, &bot));
    println!("online zone game between two scripts: {time:.0?}");
}

/// Starts a host, and returns the time from a guest's launch until both have ended.
fn online_game(dir: &TestDir, bot: &str) -> Duration {
    let mut command = dir.command(&["host", "zone", bot]);
    command.args(["--listen", "127.0.0.1:0", "--code", "x", "--json"]);
    command.stdout(Stdio::null()).stderr(Stdio::piped());
    let mut host = command.spawn().unwrap();

    // The host's first line ends with the address that the system gave it.
    let messages = BufReader::new(host.stderr.take().unwrap());
    let first_line = messages.lines().next().unwrap().unwrap();
    let address = first_line.rsplit(' ').next().unwrap();

    timed(|| {
        let report = dir.json(&["join", address, bot, "--code", "x"]);
        host.wait().unwrap();
        report
    })
}
