//! Leagues and comparisons.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

const LEAGUE: [&str; 10] = [
    "league", "digits", "a/bot.js", "b/bot.js", "level2", "level2", "--games", "6", "--rounds", "3",
];

fn with_two_namesakes() -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "a/bot.js",
        "function onRoundStart() { return 987 } onTurnStart = () => 123",
    );
    dir.write("b/bot.js", "function onRoundStart() { oops() }");
    dir
}

#[test]
fn namesakes_stay_apart_forfeits_have_reasons_and_threads_change_nothing() {
    let dir = with_two_namesakes();
    let league =
        |threads| dir.json(&[&LEAGUE[..], &["--seed", "1", "--threads", threads]].concat());
    let table = league("1");
    assert_eq!(table, league("3"));
    let standings = table["standings"].as_array().unwrap();
    let names: Vec<_> = standings
        .iter()
        .map(|standing| standing["name"].as_str().unwrap())
        .collect();
    assert_eq!(
        names,
        ["level2", "level2 #2", "bot (a/bot.js)", "bot (b/bot.js)"]
    );
    // The same seeds from both seats make two copies of one bot exactly even.
    assert_eq!(standings[0]["wins"], standings[1]["wins"]);
    assert_eq!(standings[3]["losses"], 18);
    assert!(
        standings[3]["error"].is_f64()
            && standings[3]["forfeits"][0]
                .as_str()
                .unwrap()
                .contains("oops is not defined (18 times)")
    );
}

#[test]
fn a_stopped_league_ends_with_the_same_table_and_a_change_is_named() {
    let (dir, arguments) = (
        with_two_namesakes(),
        [&LEAGUE[..], &["--state", "cup.json"]].concat(),
    );
    let whole = dir.json(&arguments);
    let mut state: Value = serde_json::from_str(&dir.read("cup.json")).unwrap();
    state["results"] = json!(state["results"].as_str().unwrap()[..7]);
    state["forfeits"]
        .as_array_mut()
        .unwrap()
        .retain(|forfeit| forfeit["game"].as_u64() < Some(7));
    dir.write("cup.json", state.to_string());
    assert_eq!(dir.json(&arguments), whole);

    let before = dir.read("cup.json");
    dir.refuses(
        &[&arguments[..], &["--time-limit", "2"]].concat(),
        1,
        "--time-limit was 5",
    );
    dir.refuses(&[&arguments[..], &["solved"]].concat(), 1, "BOT... was");
    dir.write("a/bot.js", "onTurnStart = () => 124");
    dir.refuses(&arguments, 1, "a/bot.js has changed");
    assert_eq!(dir.read("cup.json"), before);
}

#[test]
fn compare_gives_each_verdict() {
    let dir = TestDir::new();
    let verdict = |arguments: &[&str]| {
        dir.json(&[&["compare", "zone", "--seed", "1"], arguments].concat())["verdict"].clone()
    };
    assert_eq!(verdict(&["level2", "random"]), "stronger");
    assert_eq!(verdict(&["random", "level2"]), "not stronger");
    assert_eq!(verdict(&["solved", "solved"]), "not stronger");
    assert_eq!(verdict(&["solved", "level2", "--games", "4"]), "undecided");
}

#[test]
fn completions_know_the_commands() {
    assert!(
        TestDir::new()
            .ok(&["completions", "bash"])
            .contains("--time-limit")
    );
}

#[test]
fn the_manual_s_worked_bots_are_as_strong_as_it_says() {
    for (kind, page, old) in [
        ("zone", include_str!("../../docs/zone.md"), "random"),
        ("digits", include_str!("../../docs/digits.md"), "level2"),
    ] {
        let dir = TestDir::new();
        dir.write(
            "bot.js",
            page.split("```")
                .nth(1)
                .unwrap()
                .strip_prefix("js")
                .unwrap(),
        );
        let comparison = dir.json(&["compare", kind, "bot.js", old, "--seed", "1"]);
        assert_eq!(
            [&comparison["verdict"], &comparison["faults"]],
            [&json!("stronger"), &json!([])]
        );
    }
}
