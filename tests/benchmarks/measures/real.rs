//! The real rules, with built-in teams: the board, its odds, the batting orders and `sim`.

use super::meters::{median, peak_megabytes, timed};
use super::screen::{LAUNCHES, WIN_CHANCE, launch_to, scoreboard};
use super::sim::{Simulation, print_speeds};
use crate::test_dir::TestDir;
use crate::window::Window;

const RUNS: usize = 5;

const TWO_ERAS: [&str; 2] = ["1927 Yankees", "2001 Mariners"];
const MODERN: [&str; 2] = ["2024 Yankees", "2024 Dodgers"];
/// Their starters face half as many batters again as today's, so their odds have more states.
const OF_1927: [&str; 2] = ["1927 Yankees", "1927 Pirates"];

pub fn real() {
    let dir = TestDir::new();
    first_frame(&dir);
    win_chance(&dir, MODERN);
    win_chance(&dir, OF_1927);
    odds_with_runs(&dir);
    scoreboard(&play_arguments(TWO_ERAS), 80, 24);
    scoreboard(&play_arguments(TWO_ERAS), 200, 55);
    batting_orders(&dir);

    let simulation = Simulation {
        teams: MODERN,
        games: 500_000,
    };
    print_speeds(&dir, "real sim", simulation);
}

fn play_arguments([away, home]: [&str; 2]) -> [&str; 5] {
    ["play", away, home, "--seed", "7"]
}

fn first_frame(dir: &TestDir) {
    let arguments = play_arguments(TWO_ERAS);
    let time = median(LAUNCHES, || launch_to("help", dir, &arguments));

    let mut window = Window::open(dir, &arguments);
    window.shows(WIN_CHANCE);
    let megabytes = peak_megabytes(window.child.process_id().unwrap()).unwrap();
    println!("first frame of a built-in game: {time:.1?}, and {megabytes:.1} MB with its odds");
}

/// Prints the wait for the odds, and what it says about the cost of one pitch's.
///
/// The board solves the game and works out every pitch's chance before it shows the first. So the
/// whole wait, shared among the pitches, is more than a pitch can cost.
fn win_chance(dir: &TestDir, teams: [&str; 2]) {
    let [away, home] = teams;
    let arguments = play_arguments(teams);
    let game = dir.json(&arguments);
    let pitches = ["away", "home"].map(|side| game[side]["pitches"].as_u64().unwrap());
    let pitches = u32::try_from(pitches[0] + pitches[1]).unwrap();

    let waiting = median(LAUNCHES, || {
        let mut window = Window::open(dir, &arguments);
        window.shows("help");
        timed(|| window.shows(WIN_CHANCE))
    });
    println!("first frame to the win chance, {away} at {home}: {waiting:.1?}");

    let at_most = waiting / pitches;
    println!("  each of {pitches} pitches: at most {at_most:.0?}");
}

fn odds_with_runs(dir: &TestDir) {
    let [away, home] = MODERN;
    let time = median(LAUNCHES, || timed(|| dir.json(&["odds", away, home])));
    println!("the odds command, with the chance of each total of runs: {time:.1?}");
}

fn batting_orders(dir: &TestDir) {
    let [team, _] = TWO_ERAS;
    let time = median(RUNS, || timed(|| dir.json(&["lineup", team])));
    println!("all batting orders of the {team}: {time:.2?}");
}
