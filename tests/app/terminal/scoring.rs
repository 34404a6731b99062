//! Scoring a game, and watching a real one.

use rustix::process::Signal;

use crate::test_dir::{REAL_GAMES, TestDir};
use crate::window::Window;

#[test]
fn a_scored_game_survives_a_kill() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["score", "Owls", "Foxes"]);
    window
        .shows("Top 1")
        .send("sss63\r8\rbbs")
        .shows("3 pitches")
        .shows("Bottom 1");
    window.signal(Signal::KILL).exit_code();

    let mut window = Window::open(&dir, &[]);
    window
        .shows("Continue")
        .send("c")
        .shows("Bottom 1")
        .shows("3 pitches");
    window.send("uuuu").shows("Top 1");
}

#[test]
fn a_game_is_picked_from_an_event_file_and_watched() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["replay", REAL_GAMES]);
    window.shows("5 games").send("1986").shows("Clemens, 23");
    window.send("\r").shows("for average 1986 teams");
}
