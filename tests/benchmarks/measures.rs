//! Each measure prints its own lines. Times are medians unless they say otherwise.

use std::fmt::Write;
use std::hint::black_box;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use dugout::analysis::{Odds, Orders};
use dugout::game::{Average, Innings, Pair, Situation};

use crate::test_dir::{GULLS, OTTERS, TestDir};
use crate::window::Window;

pub const ALL: [(&str, fn()); 6] = [
    ("screen", screen),
    ("import", import),
    ("odds", odds),
    ("sim", sim),
    ("zone", zone),
    ("online", online),
];

/// It chooses and logs as the original site's starter does.
const STARTER: &str = "class {
    onTurnStart(data) {
        const [row, col] = [Math.floor(Math.random() * 4), Math.floor(Math.random() * 4)];
        printLog(this.player_name + ' offence: ' + data.is_offence + ', choice: [' + row + ', ' + col + ']');
        return [row, col];
    }
    onTurnEnd(turn) {
        printLog(this.player_name + ' offence: ' + turn.is_offence + ', ' + JSON.stringify(turn.choice) + ', ' + turn.result);
    }
}";

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

fn median(runs: usize, measure: impl FnMut() -> Duration) -> Duration {
    let mut times: Vec<Duration> = std::iter::repeat_with(measure).take(runs).collect();
    times.sort();
    times[runs / 2]
}

fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1000.0)
}

fn peak_of(dir: &TestDir, arguments: &[&str]) -> f64 {
    let mut child = dir
        .command(arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    peak
}

/// A command to compare with, run in the same minute as our own.
fn baseline(variable: &str) {
    if let Ok(command) = env::var(variable) {
        let output = Command::new("sh").args(["-c", &command]).output().unwrap();
        print!("  {variable}: {}", String::from_utf8_lossy(&output.stdout));
    }
}

fn first_frame(dir: &TestDir) -> Duration {
    let (began, mut window) = (Instant::now(), Window::open(dir, &[]));
    window.shows("quit");
    began.elapsed()
}

fn screen() {
    println!(
        "first frame: {:.1?}",
        median(21, || first_frame(&TestDir::new()))
    );
    let dir = TestDir::new();
    dir.ok(&["play", GULLS, OTTERS, "--record", "game.json"]);
    let (team, game) = (fs::read_to_string(GULLS).unwrap(), dir.read("game.json"));
    (0..1000).for_each(|n| {
        drop(dir.write(
            &format!("teams/{n}.json"),
            team.replace("Gulls", &n.to_string()),
        ))
    });
    (0..10_000).for_each(|n| drop(dir.write(&format!("games/{n}.json"), &game)));
    println!(
        "first frame, 1,000 teams and 10,000 games: {:.1?}",
        median(21, || first_frame(&dir))
    );

    for (columns, rows) in [(80, 24), (160, 48)] {
        let dir = TestDir::new();
        let mut window =
            Window::sized(&dir, &["play", GULLS, OTTERS, "--seed", "7"], columns, rows);
        window.shows("%");
        let press = |_| {
            while window
                .output
                .recv_timeout(Duration::from_millis(10))
                .is_ok()
            {}
            timed(|| window.send(" ").output.recv().unwrap())
        };
        let mut times: Vec<Duration> = (0..200).map(press).collect();
        times.sort();
        let process = window.child.process_id().unwrap();
        println!(
            "key to frame at {columns}x{rows}: {:.1?}, 99th percentile {:.1?}",
            times[100], times[197]
        );
        while window
            .output
            .recv_timeout(Duration::from_millis(200))
            .is_ok()
        {}
        let nanoseconds = || -> u64 {
            let threads = fs::read_dir(format!("/proc/{process}/task"))
                .unwrap()
                .map(|task| task.unwrap().path().join("schedstat"));
            threads
                .map(|path| {
                    fs::read_to_string(path)
                        .unwrap()
                        .split(' ')
                        .next()
                        .unwrap()
                        .parse::<u64>()
                        .unwrap()
                })
                .sum()
        };
        let before = nanoseconds();
        let output = window
            .output
            .recv_timeout(Duration::from_secs(2))
            .map_or(0, |bytes| bytes.len());
        println!(
            "  {:.1} MB; idle for 2 s: {} ns of CPU, {output} bytes",
            peak_megabytes(process).unwrap(),
            nanoseconds() - before
        );
    }
}

fn import() {
    let dir = TestDir::new();
    let people = (0..21_000).fold(
        String::from("playerID,birthYear,nameFirst,nameLast\n"),
        |mut table, n| {
            writeln!(table, "player{n:05},1950,First{n},Last{n}").unwrap();
            table
        },
    );
    dir.write("People.csv", people);
    for rows in [115_000, 1_150_000] {
        let mut table = String::from(
            "playerID,yearID,stint,teamID,lgID,G,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,SO,IBB,HBP,SH,SF,GIDP\n",
        );
        for n in 0..rows {
            let (player, year, team, at_bats) =
                (n % 21_000, 1871 + n / 750, n / 25 % 30, 300 + n % 250);
            writeln!(
                table,
                "player{player:05},{year},1,T{team:02},AL,150,{at_bats},70,{},20,3,15,60,5,2,40,80,2,3,1,4,9",
                at_bats / 4
            )
            .unwrap();
        }
        dir.write("Batting.csv", table);
        let arguments = [
            "teams",
            "import",
            "Batting.csv",
            "--people",
            "People.csv",
            "--team",
            "T07",
            "--year",
            "1990",
            "--replace",
        ];
        println!(
            "import {rows} rows: {:.0?}, {:.0} MB",
            median(5, || timed(|| dir.ok(&arguments))),
            peak_of(&dir, &arguments)
        );
    }
}

fn odds() {
    let averages =
        [312, 287, 341, 298, 276, 254, 263, 231, 219].map(|average| Average::new(average).unwrap());
    for innings in [6, 99].map(|count| Innings::new(count).unwrap()) {
        let make = || Odds::new(Pair::new(averages, averages), innings);
        let (odds, start) = (make(), Situation::new(innings));
        println!(
            "odds of {innings} innings: {:.1?}, then {:.0?} a pitch",
            median(11, || timed(make)),
            median(101, || timed(|| odds.at(&start)))
        );
    }
    println!(
        "all batting orders: {:.0?}",
        median(11, || timed(|| Orders::search(averages, Innings::STANDARD)))
    );
}

fn sim() {
    let dir = TestDir::new();
    let arguments = |games, threads| ["sim", GULLS, OTTERS, "--games", games, "--threads", threads];
    // In turns, so that a machine whose speed drifts treats both alike.
    let speed = |threads| 2e6 / timed(|| dir.ok(&arguments("2000000", threads))).as_secs_f64();
    let mut runs: Vec<[f64; 2]> = (0..11).map(|_| [speed("1"), speed("2")]).collect();
    runs.sort_by(|a, b| (a[1] / a[0]).total_cmp(&(b[1] / b[0])));
    let [one, two] = runs[5];
    println!(
        "sim: {one:.0} games a second on one thread, and {:.2} times that on two",
        two / one
    );
    println!(
        "  {:.1} MB for 100,000 games, {:.1} MB for 5,000,000",
        peak_of(&dir, &arguments("100000", "2")),
        peak_of(&dir, &arguments("5000000", "2"))
    );
    baseline("SIM_BASELINE");
}

fn starter(dir: &TestDir) -> String {
    env::var("ZONE_BOT").unwrap_or_else(|_| dir.write("starter.js", STARTER).display().to_string())
}

fn zone() {
    let dir = TestDir::new();
    let bot = starter(&dir);
    let arguments = |games| {
        [
            "battle",
            "zone",
            &bot,
            &bot,
            "--games",
            games,
            "--threads",
            "1",
            "--seed",
            "1",
        ]
    };
    let mut turns = 0.0;
    let time = median(5, || {
        timed(|| turns = dir.json(&arguments("50"))["turns"].as_f64().unwrap())
    });
    println!(
        "zone, two scripts on one thread: {:.0} turns a second",
        turns / time.as_secs_f64()
    );
    println!(
        "  {:.1} MB for 10 games, {:.1} MB for 200",
        peak_of(&dir, &arguments("10")),
        peak_of(&dir, &arguments("200"))
    );
    baseline("ZONE_BASELINE");
}

fn online() {
    let dir = TestDir::new();
    let bot = starter(&dir);
    let game = || {
        let mut host = dir.command(&[
            "host",
            "zone",
            &bot,
            "--listen",
            "127.0.0.1:0",
            "--code",
            "x",
            "--json",
        ]);
        let mut host = host
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let waiting = BufReader::new(host.stderr.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        timed(|| {
            (
                dir.json(&[
                    "join",
                    waiting.rsplit(' ').next().unwrap(),
                    &bot,
                    "--code",
                    "x",
                ]),
                host.wait().unwrap(),
            )
        })
    };
    println!(
        "online zone game between two scripts: {:.0?}",
        median(5, game)
    );
}
