//! Managing a game and playing a season, and being killed in the middle.

use rustix::process::Signal;

use crate::test_dir::TestDir;
use crate::window::Window;

#[test]
fn a_managed_game_survives_a_kill() {
    let dir = TestDir::new();
    let mut window = Window::open(
        &dir,
        &["play", "1986 Mets", "1975 Reds", "--manage", "home"],
    );
    window
        .shows("Lineup card")
        .send("\r")
        .shows("dugout")
        .send("m")
        .shows("Intentional walk: Dykstra");
    window.send("\x1b[B").send("\r").shows("Hernandez is up");
    window.signal(Signal::KILL).exit_code();

    let mut window = Window::open(&dir, &[]);
    window
        .shows("Continue")
        .send("c")
        .shows("dugout")
        .send("m")
        .shows("0 out, 1st");
}

#[test]
fn a_season_survives_a_kill() {
    let dir = TestDir::new();
    dir.ok(&[
        "season",
        "new",
        "cup",
        "Lantern Owls",
        "Copper Foxes",
        "--games",
        "20",
    ]);
    let mut window = Window::open(&dir, &["season", "show", "cup"]);
    window.shows("Day 1 of 20").send("w").shows("Day 8 of 20");
    window.signal(Signal::KILL).exit_code();
    assert_eq!(dir.json(&["season", "show", "cup"])["days_played"], 7);
}

#[test]
fn a_managed_game_has_a_record_only_once_it_is_over() {
    let dir = TestDir::new();
    let play = ["play", "--manage", "home", "--record", "game.json"];
    let mut window = Window::open(&dir, &play);
    window.shows("Lineup card").send("\r").shows("m dugout");
    window.send(" ").send("\x03").shows("no record was written");
    window.exit_code();
    assert!(!dir.root().join("game.json").exists());

    let mut window = Window::open(&dir, &play);
    window.shows("Lineup card").send("\r").shows("m dugout");
    window
        .send("f")
        .shows("Leave the rest")
        .send("y")
        .shows("m review");
    assert_eq!(dir.json(&["replay", "game.json"])["rules"], "real");
}
