//! Games that were really played: reading a season of them, and scoring one.

use std::{env, fs};

use super::meters::{median, peak_megabytes_of, timed};
use super::screen::{WIN_CHANCE, at_rest, key_times, scoreboard};
use crate::test_dir::{REAL_GAMES, TestDir};
use crate::window::Window;

const RUNS: usize = 5;
const GAMES_IN_A_SEASON: usize = 2430;

/// A half inning with a run, a steal, a double play and an undo.
const HALF_INNING: &str = "bcf7s\rbr\rsuysfb8d\rbbcbbfffs643\rbcbffs";

pub fn scoring() {
    season();
    scoreboard(&["replay", REAL_GAMES, "--game", "CIN202306230"], 80, 24);
    scorer(80, 24);
    scorer(200, 55);
}

/// Times the event file that `SEASON_FILE` names, or else as many copies of the built-in games of
/// 2023 as make a season.
fn season() {
    let dir = TestDir::new();
    let path = env::var("SEASON_FILE").unwrap_or_else(|_| {
        let all = fs::read_to_string(REAL_GAMES).unwrap();
        let two_games = &all[all.find("id,CIN2023").unwrap()..];
        dir.write("season.evn", two_games.repeat(GAMES_IN_A_SEASON / 2));
        "season.evn".to_owned()
    });
    let arguments = ["box", &path, "--json"];
    let games = dir.json(&arguments[..2])["games"].as_array().unwrap().len();
    let time = median(RUNS, || timed(|| dir.ok(&arguments)));
    let megabytes = peak_megabytes_of(&dir, &arguments);
    println!("box scores of {games} games: {time:.2?}, {megabytes:.0} MB");
}

/// Times the keys late in a game, when there is most to read again after each.
fn scorer(columns: u16, rows: u16) {
    let dir = TestDir::new();
    let mut window = Window::sized(&dir, &["score", "Owls", "Foxes"], columns, rows);
    window
        .shows(WIN_CHANCE)
        .send(&HALF_INNING.repeat(12))
        .shows("Top 7");
    let times = key_times(&mut window, HALF_INNING);
    println!("scorer's key to frame at {columns}x{rows}: {times}");
    at_rest(&window);
}
