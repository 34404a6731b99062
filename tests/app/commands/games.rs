//! `play` and `practice`.

use serde_json::{Value, json};

use crate::test_dir::{GULLS, OTTERS, TestDir};

#[test]
fn the_json_of_a_game_adds_up() {
    let game = TestDir::new().json(&["play", GULLS, OTTERS, "--seed", "7", "--innings", "9"]);
    let log = game["log"].as_array().unwrap();
    for (side, pitching_half) in [("away", "bottom"), ("home", "top")] {
        let line = game[side]["line"].as_array().unwrap();
        let runs: u64 = line.iter().filter_map(Value::as_u64).sum();
        let pitches = log.iter().filter(|pitch| pitch["half"] == pitching_half);
        assert_eq!(line.len(), 9);
        assert_eq!(game[side]["runs"], runs);
        assert_eq!(game[side]["pitches"], pitches.count());
    }
    let first_pitch = json!({ "inning": 1, "half": "top", "batter": 1, "result": "hit" });
    assert_eq!(log[0], first_pitch);
}

#[test]
fn the_line_mode_pitches_skips_objects_and_plays_to_the_end() {
    // A pitch, a skip, an inning that is past, one that the game lacks, and nonsense.
    let answers = "\n2\n1\n9\nwhat\n";
    let arguments = ["play", GULLS, OTTERS, "--seed", "7", "--innings", "3"];
    let run = TestDir::new().feed(&arguments, answers);
    insta::assert_snapshot!(run.out);
}

#[test]
fn practice_ends_with_its_hits() {
    let dir = TestDir::new();
    let practice = dir.json(&["practice", "--seed", "3"]);
    let lines = dir.ok(&["practice", "--seed", "3"]);
    let ending = format!("Total hits: {}\nGAME OVER\n", practice["hits"]);
    assert!(lines.ends_with(&ending), "{lines}");
}

#[test]
fn the_last_teams_play_when_none_are_named() {
    let dir = TestDir::new();
    dir.json(&["play", OTTERS, "lantern owls"]);
    let game = dir.json(&["play"]);
    assert_eq!(game["away"]["name"], "한강 수달즈");
    assert_eq!(game["home"]["name"], "Lantern Owls");
}

#[test]
fn teams_that_cannot_be_remembered_are_reported_and_still_play() {
    let dir = TestDir::new();
    std::fs::create_dir(dir.root().join(".lock")).unwrap();
    let run = dir.feed(&["play", GULLS, OTTERS, "--json"], "");
    assert_eq!(run.code, Some(0));
    assert!(run.err.contains("will not be remembered"), "{}", run.err);
}

#[test]
fn unreadable_settings_are_reported_once() {
    let dir = TestDir::new();
    dir.write("settings.json", "[");
    let run = dir.feed(&["play", GULLS, OTTERS, "--json"], "");
    assert_eq!(run.code, Some(0));
    assert_eq!(run.err.matches("settings.json").count(), 1, "{}", run.err);
}
