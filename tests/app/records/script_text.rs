//! A script's text of several lines, which must not pass for lines of dugout's own.

use crate::test_dir::TestDir;

/// A script that prints, returns and throws the same two lines, and has them as its name.
const FORGER: &str = r#"
const text = ["first", "FORGED"].join("\n");
class Bot {
    name = text;
    round = 0;
    onGameStart() { printLog(text) }
    onRoundStart() {
        if (++this.round == 2) throw new Error(text);
        return text;
    }
}"#;
const BATTLE: [&str; 6] = ["battle", "digits", "forger.js", "random", "--seed", "1"];

#[track_caller]
fn has_no_forged_line(output: &str) {
    let is_forged = |line: &str| line.starts_with("FORGED");
    assert!(!output.lines().any(is_forged), "{output}");
    assert!(output.contains("\n  | FORGED"), "{output}");
}

#[test]
fn every_line_is_marked_in_a_game_and_in_its_replay() {
    let dir = TestDir::new();
    dir.write("forger.js", FORGER);
    let game = dir.ok(&[&BATTLE[..], &["--record", "game.json"]].concat());
    for output in [game, dir.ok(&["replay", "game.json"])] {
        has_no_forged_line(&output);
        assert!(output.contains("] FORGED\n"), "{output}");
    }
    has_no_forged_line(&dir.ok(&[&BATTLE[..], &["--games", "2"]].concat()));
}

#[test]
fn every_line_is_marked_when_a_script_does_not_load() {
    let dir = TestDir::new();
    dir.write("forger.js", r"throw new Error('first\nFORGED')");
    has_no_forged_line(&dir.feed(&BATTLE, "").err);
}

#[test]
fn every_line_is_marked_in_a_check_a_comparison_and_a_league() {
    let dir = TestDir::new();
    dir.write("forger.js", FORGER);
    has_no_forged_line(&dir.feed(&["bots", "check", "digits", "forger.js"], "").err);
    for command in ["compare", "league"] {
        has_no_forged_line(&dir.ok(&[command, "digits", "forger.js", "random", "--games", "2"]));
    }
}

#[test]
fn json_keeps_the_text_as_it_is() {
    let dir = TestDir::new();
    dir.write("forger.js", FORGER);
    let report = dir.json(&BATTLE);
    assert_eq!(report["log"][0]["text"], "first\nFORGED");
    assert_eq!(report["faults"][1]["message"], "Error: first\nFORGED");
}
