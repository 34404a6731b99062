//! Nobody's text can steer the terminal, or pass for a line of ours.

use std::fs;

use serde_json::{Value, json};

use crate::test_dir::{GULLS, OTTERS, TestDir};

/// Characters that a name may hold, and that reorder or disguise text.
const MARKS: &str = "\u{200e}\u{200f}\u{61c}\u{2060}";

/// Characters that no name may hold: a C1 control, DEL, line separators and direction controls.
const CONTROLS: &str = "\u{9b}\u{7f}\u{2028}\u{2029}\u{202e}\u{2066}";

/// An argument whose second line would pass for a message.
const TWO_LINES: &str = "nobody\nforged";

#[track_caller]
fn assert_safe(output: &str) {
    for character in MARKS.chars().chain(CONTROLS.chars()).chain(['\r']) {
        assert!(!output.contains(character), "{character:?} in {output:?}");
    }
}

#[track_caller]
fn assert_no_forged_line(output: &str) {
    assert!(output.contains("nobody\u{fffd}forged"), "{output}");
    assert!(!output.contains("\nforged"), "{output}");
}

/// Returns the Gulls with marks in their name, and with controls in a field of their own.
fn marked_gulls() -> Value {
    let mut team: Value = serde_json::from_slice(&fs::read(GULLS).unwrap()).unwrap();
    team["name"] = json!(format!("Harbor{MARKS} Gulls"));
    team[format!("note{CONTROLS}")] = json!([CONTROLS, MARKS]);
    team
}

/// Runs a command with `--json`, checks that its output is safe, and returns the document.
#[track_caller]
fn safe_json(dir: &TestDir, arguments: &[&str]) -> Value {
    let output = dir.ok(&[arguments, &["--json"]].concat());
    assert_safe(&output);
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_team_s_json_is_escaped_and_keeps_its_value() {
    let dir = TestDir::new();
    let team = marked_gulls();
    dir.write("gulls.json", format!("{team:#}").replace('\n', "\r\n"));

    assert_eq!(safe_json(&dir, &["teams", "import", "gulls.json"]), team);
    assert_eq!(safe_json(&dir, &["teams", "show", "Harbor Gulls"]), team);
    assert_eq!(safe_json(&dir, &["teams", "export", "Harbor Gulls"]), team);
    assert_safe(&dir.ok(&["teams", "export", "Harbor Gulls"]));
    safe_json(&dir, &["teams", "list"]);

    let game = safe_json(&dir, &["play", "Harbor Gulls", OTTERS]);
    assert_eq!(game["away"]["name"], team["name"]);
}

#[test]
fn a_bot_s_log_is_escaped_in_json_and_keeps_its_value() {
    let dir = TestDir::new();
    let message = format!("a{CONTROLS}{MARKS}z");
    let script = format!(
        "class {{ onTurnStart() {{ printLog({}); return [0, 0]; }} }}",
        json!(message)
    );
    dir.write("bot.js", script);
    let battle = ["battle", "zone", "bot.js", "random", "--rounds", "1"];
    assert_eq!(safe_json(&dir, &battle)["log"][0]["text"], message);
}

#[test]
fn lines_of_text_drop_the_marks() {
    let dir = TestDir::new();
    dir.write("teams/gulls.json", marked_gulls().to_string());
    let commands: [&[&str]; 4] = [
        &["teams", "list"],
        &["teams", "show", "Harbor Gulls"],
        &["odds", "Harbor Gulls", OTTERS],
        &["play", "Harbor Gulls", OTTERS, "--innings", "1"],
    ];
    for arguments in commands {
        let output = dir.ok(arguments);
        assert!(output.contains("Harbor Gulls"), "{output}");
        assert_safe(&output);
    }
}

#[test]
fn an_escape_code_in_an_argument_is_not_echoed() {
    let arguments = ["teams", "show", "\x1b[2Jnobody"];
    TestDir::new().refuses(&arguments, 1, "\u{fffd}[2Jnobody");
}

#[test]
fn a_line_break_in_an_argument_starts_no_line() {
    let dir = TestDir::new();
    let joined_to_an_option = format!("--innings={TWO_LINES}");
    let commands: [&[&str]; 6] = [
        &["teams", "show", TWO_LINES],
        &["replay", TWO_LINES],
        &["battle", "zone", TWO_LINES, "random"],
        &[TWO_LINES],
        &[TWO_LINES, "--lang", "ko"],
        &["play", &joined_to_an_option],
    ];
    for arguments in commands {
        assert_no_forged_line(&dir.feed(arguments, "").err);
    }
}

#[cfg(unix)]
#[test]
fn a_line_break_in_a_file_s_name_starts_no_line() {
    let dir = TestDir::new();
    dir.write(&format!("teams/{TWO_LINES}.json"), "not a team");
    dir.write(&format!("bots/zone/{TWO_LINES}.js"), "class {}");

    assert_no_forged_line(&dir.feed(&["teams", "list"], "").err);
    assert_no_forged_line(&dir.feed(&["teams", "show", "missing"], "").err);
    assert_no_forged_line(&dir.ok(&["bots", "list"]));
    assert_no_forged_line(&dir.feed(&["bots", "check", "zone", "missing"], "").err);
}
