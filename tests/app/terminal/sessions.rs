//! Whole sittings at the full screen, from launch to exit.

use rustix::process::Signal;

use super::keys::{CTRL_C, CTRL_H, END, ENTER};
use crate::test_dir::{GULLS, OTTERS, TestDir};
use crate::window::{Window, wait_until};

#[test]
fn a_team_that_was_typed_in_plays_at_the_next_launch() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball");
    window.send("1").shows("New team");
    window.send(ENTER).shows("Batter");
    window.send("Aa 한강x").send(CTRL_H).shows("Aa 한강 ");
    window.until("the cursor after the name", |screen| {
        !screen.hide_cursor() && screen.cursor_position() == (2, 40)
    });
    window.send(ENTER).send(&"바다\r.300\r".repeat(9));
    window.send("Arm\r").shows("Saved Aa 한강");
    window.send(CTRL_C).is_restored();
    assert_eq!(window.exit_code(), 0);
    assert!(!window.is_raw());

    let mut window = Window::open(&dir, &["--lang", "ko"]);
    window.shows("경기 시작");
    window.send("3").shows("대진");
    window.send(ENTER).shows("Aa 한강").shows("1회초");
    window.send("3").shows("3회말");
    window.send(END).shows("경기 종료");
}

#[test]
fn the_screen_plays_the_game_that_json_prints() {
    let dir = TestDir::new();
    let arguments = ["play", GULLS, OTTERS, "--seed", "7"];
    let game = dir.json(&arguments);
    let away = game["away"]["runs"].as_u64().unwrap();
    let home = game["home"]["runs"].as_u64().unwrap();
    let result = format!("{} to {}", away.max(home), away.min(home));

    let mut window = Window::open(&dir, &arguments);
    window.shows("Top 1");
    window.send(END).shows(&result);
    assert!(dir.ok(&arguments).contains(&result));
}

#[test]
fn a_killed_game_is_offered_again() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["play"]);
    window.shows("Top 1");
    window.send("4").shows("Bottom 4");
    window.signal(Signal::KILL).exit_code();

    let mut window = Window::open(&dir, &[]);
    window.shows("Continue");
    window.send(ENTER).shows("Bottom 4").shows("Skipped");
}

#[test]
fn a_launch_removes_the_temporary_file_of_a_killed_save() {
    let dir = TestDir::new();
    let abandoned = dir.write("teams/.dugout-a1b2c3.tmp", "{");
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball");
    wait_until("the file is gone", || !abandoned.exists());
}

#[test]
fn a_resized_window_is_drawn_again_without_a_key() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("quit").resize(80, 20);
    window.until("the footer in the new last row", |screen| {
        let contents = screen.contents();
        let last_row = contents.lines().nth(19);
        last_row.is_some_and(|row| row.contains("quit"))
    });
}

#[test]
fn a_stuck_bot_leaves_the_screen_alive_and_a_reload_reads_the_mended_script() {
    const STUCK_BOT: &str = "class { onTurnStart() { for (;;); } }";
    const MENDED_BOT: &str =
        "class { onTurnEnd() { printLog('turn ' + (this.n = (this.n | 0) + 1) + '.') } }";

    let dir = TestDir::new();
    dir.write("bot.js", STUCK_BOT);
    let arguments = ["battle", "zone", "bot.js", "random", "--time-limit", "600"];
    let mut window = Window::open(&dir, &arguments);
    window.shows("Round 1/7");
    window.send(" ").shows("waiting");
    window.send("?").shows("Keys");
    window.send("q");

    dir.write("bot.js", MENDED_BOT);
    window.send("r ").shows("turn 1.");
    assert!(!window.parser.screen().contents().contains("turn 2."));
    window.send(END).shows("Final");
    assert_eq!(window.send("q").exit_code(), 0);
}
