//! The full screen, and what it leaves behind.

use rustix::process::Signal;

use crate::test_dir::{GULLS, OTTERS, TestDir};
use crate::window::Window;

#[test]
fn create_quit_reload_and_play() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window
        .shows("Play ball")
        .send("1")
        .shows("New team")
        .send("\r")
        .shows("Batter");
    window.send("Aa 한강x\x08").shows("Aa 한강 ");
    window.until("the cursor after the name", |screen| {
        !screen.hide_cursor() && screen.cursor_position() == (2, 40)
    });
    window
        .send("\r")
        .send(&"바다\r.300\r".repeat(9))
        .send("Arm\r")
        .shows("Saved Aa 한강")
        .send("\x03");
    assert_eq!(window.is_restored().exit_code(), 0);
    assert!(!window.is_raw());

    let mut window = Window::open(&dir, &["--lang", "ko"]);
    window
        .shows("경기 시작")
        .send("3")
        .shows("대진")
        .send("\r")
        .shows("Aa 한강")
        .shows("1회초");
    window
        .send("3")
        .shows("3회말")
        .send("\x1b[F")
        .shows("경기 종료");
}

#[test]
fn the_screen_plays_the_game_that_json_prints() {
    let (dir, arguments) = (TestDir::new(), ["play", GULLS, OTTERS, "--seed", "7"]);
    let game = dir.json(&arguments);
    let runs = ["away", "home"].map(|side| game[side]["runs"].as_u64().unwrap());
    let result = format!("{} to {}", runs[0].max(runs[1]), runs[0].min(runs[1]));
    Window::open(&dir, &arguments)
        .shows("Top 1")
        .send("\x1b[F")
        .shows(&result);
    assert!(dir.ok(&arguments).contains(&result));
}

#[test]
fn a_long_paste_arrives_whole_and_never_as_keys() {
    let rows: String = (1..=9)
        .map(|n| format!("Batter{n}\t.30{n}\t{}\r", "q".repeat(300)))
        .collect();
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window
        .shows("Play ball")
        .send("\x1b[200~q4\x1b[201~1")
        .shows("New team")
        .send("\r")
        .shows("Batter");
    window
        .send(&format!("\x1b[200~Name\tAVG\tNote\r{rows}\x1b[201~"))
        .shows("Batter9")
        .shows(".309");
}

#[test]
fn signals_and_suspending_leave_the_terminal_as_it_was() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["play"]);
    window
        .shows("Top 1")
        .send("2")
        .shows("Bottom 2")
        .send("\x1a")
        .is_restored();
    // It may not have stopped yet, and a SIGCONT that comes first is lost.
    while window
        .signal(Signal::CONT)
        .output
        .recv_timeout(std::time::Duration::from_millis(50))
        .map(|bytes| window.parser.process(&bytes))
        .is_err()
    {}
    window.shows("Bottom 2");
    assert!(window.is_raw());
    window.signal(Signal::TERM).is_restored().exit_code();
    assert!(!window.is_raw());
}

#[test]
fn a_killed_game_is_offered_again() {
    let dir = TestDir::new();
    Window::open(&dir, &["play"])
        .shows("Top 1")
        .send("4")
        .shows("Bottom 4")
        .signal(Signal::KILL)
        .exit_code();
    Window::open(&dir, &[])
        .shows("Continue")
        .send("\r")
        .shows("Bottom 4")
        .shows("Skipped");
}

#[test]
fn a_stuck_bot_leaves_the_screen_alive_and_a_reload_reads_the_mended_script() {
    let dir = TestDir::new();
    dir.write("bot.js", "class { onTurnStart() { for (;;); } }");
    let mut window = Window::open(
        &dir,
        &["battle", "zone", "bot.js", "random", "--time-limit", "600"],
    );
    window
        .shows("Round 1/7")
        .send(" ")
        .shows("waiting")
        .send("?")
        .shows("Keys")
        .send("q");
    dir.write(
        "bot.js",
        "class { onTurnEnd() { printLog('turn ' + (this.n = (this.n | 0) + 1) + '.') } }",
    );
    window.send("r ").shows("turn 1.");
    assert!(!window.parser.screen().contents().contains("turn 2."));
    assert_eq!(
        window.send("\x1b[F").shows("Final").send("q").exit_code(),
        0
    );
}
