//! The full screen: launching, answering a key, moving, and doing nothing.

use std::fs;
use std::time::{Duration, Instant};

use super::meters::{median, peak_megabytes, processor_nanoseconds, sorted_times, timed};
use crate::test_dir::{GULLS, OTTERS, TestDir};
use crate::window::Window;

pub const LAUNCHES: usize = 21;
const KEY_PRESSES: usize = 200;

/// The sign of the win chance, which is the last thing to appear on the board.
pub const WIN_CHANCE: &str = "%";

pub fn screen() {
    let when_empty = median(LAUNCHES, || launch_to("quit", &TestDir::new(), &[]));
    println!("first frame: {when_empty:.1?}");

    let crowded = crowded_dir();
    let when_crowded = median(LAUNCHES, || launch_to("quit", &crowded, &[]));
    println!("first frame, 1,000 teams and 10,000 games: {when_crowded:.1?}");

    let arguments = ["play", GULLS, OTTERS, "--seed", "7"];
    scoreboard(&arguments, 80, 24);
    scoreboard(&arguments, 200, 55);
}

/// Measures the frames of plays in motion and of a poster's confetti, in a large window.
pub fn motion() {
    const BATTERS: usize = 12;
    let classic = ["play", GULLS, OTTERS, "--seed", "7"];
    let real = ["play", "1927 Yankees", "2001 Mariners", "--seed", "7"];
    for (rules, arguments) in [("classic", classic), ("real", real)] {
        let dir = TestDir::new();
        let mut window = Window::sized(&dir, &arguments, 200, 55);
        // Late in a game there is the most to work out for each frame.
        window.shows(WIN_CHANCE).send("5");
        wait_for_quiet(&window, Duration::from_millis(500));

        let mut plays: Vec<Moving> = (0..BATTERS)
            .map(|_| Moving::after("\r", &mut window))
            .collect();
        plays.retain(|play| play.frames > 1);
        let slowest = plays.iter().map(Moving::time_for_a_frame).max().unwrap();
        let longest = plays.iter().map(|play| play.length).max().unwrap();
        println!(
            "{rules}: a frame of the slowest play {slowest:.1?}, the longest play {longest:.0?}"
        );
        let confetti = Moving::after("\x1b[F", &mut window).time_for_a_frame();
        println!("  a frame of confetti {confetti:.1?}");
        at_rest(&window);
    }
}

/// What followed one key.
struct Moving {
    frames: u32,
    processor_time: Duration,
    /// From the key to the last output.
    length: Duration,
}

impl Moving {
    fn after(key: &str, window: &mut Window) -> Moving {
        /// Each frame ends by hiding the cursor.
        const END_OF_A_FRAME: &str = "\x1b[?25l";
        let process = window.child.process_id().unwrap();
        let (began, before) = (Instant::now(), processor_nanoseconds(process));
        let (mut output, mut length) = (Vec::new(), Duration::ZERO);
        window.send(key);
        while let Ok(bytes) = window.output.recv_timeout(Duration::from_millis(200)) {
            output.extend(bytes);
            length = began.elapsed();
        }
        Moving {
            frames: String::from_utf8_lossy(&output)
                .matches(END_OF_A_FRAME)
                .count() as u32,
            processor_time: Duration::from_nanos(processor_nanoseconds(process) - before),
            length,
        }
    }

    fn time_for_a_frame(&self) -> Duration {
        self.processor_time / self.frames
    }
}

/// Returns the time from starting the program to seeing `text` on its screen.
pub fn launch_to(text: &str, dir: &TestDir, arguments: &[&str]) -> Duration {
    let began = Instant::now();
    let mut window = Window::open(dir, arguments);
    window.shows(text);
    began.elapsed()
}

/// Returns a config directory with 1,000 teams and 10,000 finished games.
fn crowded_dir() -> TestDir {
    let dir = TestDir::new();
    dir.ok(&["play", GULLS, OTTERS, "--record", "game.json"]);

    let team = fs::read_to_string(GULLS).unwrap();
    for number in 0..1000 {
        let renamed = team.replace("Gulls", &number.to_string());
        dir.write(&format!("teams/{number}.json"), renamed);
    }
    let game = dir.read("game.json");
    for number in 0..10_000 {
        dir.write(&format!("games/{number}.json"), &game);
    }
    dir
}

/// Measures the game that `arguments` play in a window of this size, pitch by pitch and at rest.
pub fn scoreboard(arguments: &[&str], columns: u16, rows: u16) {
    let dir = TestDir::new();
    let mut window = Window::sized(&dir, arguments, columns, rows);
    window.shows(WIN_CHANCE);

    let times = key_times(&mut window, " ");
    println!("key to frame at {columns}x{rows}: {times}");
    at_rest(&window);
}

/// Presses `keys` over and over, and says how long each took to reach the screen.
pub fn key_times(window: &mut Window, keys: &str) -> String {
    let mut keys = keys.chars().cycle();
    let times = sorted_times(KEY_PRESSES, || key_to_frame(window, keys.next().unwrap()));
    let median = times[KEY_PRESSES / 2];
    let slow = times[KEY_PRESSES * 99 / 100 - 1];
    format!("{median:.1?}, 99th percentile {slow:.1?}")
}

/// Returns the time from pressing `key` to the first output.
fn key_to_frame(window: &mut Window, key: char) -> Duration {
    wait_for_quiet(window, Duration::from_millis(10));
    timed(|| window.send(&key.to_string()).output.recv().unwrap())
}

/// Prints what the program uses while nobody presses a key.
pub fn at_rest(window: &Window) {
    let process = window.child.process_id().unwrap();
    wait_for_quiet(window, Duration::from_millis(200));

    let before = processor_nanoseconds(process);
    let output = window.output.recv_timeout(Duration::from_secs(2));
    let bytes = output.map_or(0, |bytes| bytes.len());
    let megabytes = peak_megabytes(process).unwrap();
    let nanoseconds = processor_nanoseconds(process) - before;
    println!("  {megabytes:.1} MB; idle for 2 s: {nanoseconds} ns of CPU, {bytes} bytes");
}

/// Throws output away until there has been none for `quiet`.
fn wait_for_quiet(window: &Window, quiet: Duration) {
    while window.output.recv_timeout(quiet).is_ok() {}
}
