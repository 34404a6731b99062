//! `compare`, and the shell completions of the options that it shares with `league`.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

/// Returns the verdict of a comparison in the zone game.
fn verdict(arguments: &[&str]) -> Value {
    let command = [&["compare", "zone", "--seed", "1"], arguments].concat();
    TestDir::new().json(&command)["verdict"].clone()
}

/// Returns the script in the first code block of a page of the manual.
fn first_script_in(page: &str) -> &str {
    let block = page.split("```").nth(1).unwrap();
    block.strip_prefix("js").unwrap()
}

/// Checks that the bot on `page` beats `opponent` without a fault.
#[track_caller]
fn assert_worked_bot_beats(kind: &str, page: &str, opponent: &str) {
    let dir = TestDir::new();
    dir.write("bot.js", first_script_in(page));
    let comparison = dir.json(&["compare", kind, "bot.js", opponent, "--seed", "1"]);
    assert_eq!(comparison["verdict"], "stronger");
    assert_eq!(comparison["faults"], json!([]));
}

#[test]
fn compare_gives_each_verdict() {
    assert_eq!(verdict(&["level2", "random"]), "stronger");
    assert_eq!(verdict(&["random", "level2"]), "not stronger");
    assert_eq!(verdict(&["solved", "solved"]), "not stronger");
    assert_eq!(verdict(&["solved", "level2", "--games", "4"]), "undecided");
}

#[test]
fn the_manual_s_worked_bots_are_as_strong_as_it_says() {
    assert_worked_bot_beats("zone", include_str!("../../../docs/zone.md"), "random");
    assert_worked_bot_beats("digits", include_str!("../../../docs/digits.md"), "level2");
}

#[test]
fn completions_know_the_commands() {
    let script = TestDir::new().ok(&["completions", "bash"]);
    assert!(script.contains("--time-limit"));
}
