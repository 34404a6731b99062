//! A league's table, and going on from its state file.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

/// Returns a folder with two scripts called bot.js. The one in b/ forfeits every game.
fn with_two_namesakes() -> TestDir {
    let dir = TestDir::new();
    dir.write(
        "a/bot.js",
        "function onRoundStart() { return 987 } onTurnStart = () => 123",
    );
    dir.write("b/bot.js", "function onRoundStart() { oops() }");
    dir
}

/// Returns the command for a league of both namesakes and two copies of a built-in bot.
fn league<'a>(more: &[&'a str]) -> Vec<&'a str> {
    let mut command = vec!["league", "digits"];
    command.extend(["a/bot.js", "b/bot.js", "level2", "level2"]);
    command.extend(["--games", "6", "--rounds", "3"]);
    command.extend(more);
    command
}

/// Returns the command for the same league, kept in cup.json.
fn saved_league<'a>(more: &[&'a str]) -> Vec<&'a str> {
    league(&[&["--state", "cup.json"], more].concat())
}

fn read_state(dir: &TestDir) -> Value {
    serde_json::from_str(&dir.read("cup.json")).unwrap()
}

/// Returns the state as it would be if the league had been stopped after `games` games.
fn stopped_after(games: usize, mut state: Value) -> Value {
    state["results"] = json!(state["results"].as_str().unwrap()[..games]);
    let forfeits = state["forfeits"].as_array_mut().unwrap();
    forfeits.retain(|forfeit| forfeit["game"].as_u64().unwrap() < games as u64);
    state
}

#[test]
fn namesakes_stay_apart_forfeits_have_reasons_and_threads_change_nothing() {
    let dir = with_two_namesakes();
    let table = dir.json(&league(&["--seed", "1", "--threads", "1"]));
    let on_three_threads = dir.json(&league(&["--seed", "1", "--threads", "3"]));
    assert_eq!(table, on_three_threads);

    let standings = table["standings"].as_array().unwrap();
    let names: Vec<&Value> = standings.iter().map(|bot| &bot["name"]).collect();
    assert_eq!(
        names,
        ["level2", "level2 #2", "bot (a/bot.js)", "bot (b/bot.js)"]
    );

    // The same seeds from both seats make two copies of one bot exactly even.
    assert_eq!(standings[0]["wins"], standings[1]["wins"]);

    let broken = &standings[3];
    assert_eq!(broken["losses"], 18);
    assert!(broken["error"].is_f64());
    let reason = broken["forfeits"][0].as_str().unwrap();
    assert!(reason.contains("oops is not defined (18 times)"));
}

#[test]
fn a_stopped_league_ends_with_the_same_table() {
    let dir = with_two_namesakes();
    let unbroken = dir.json(&saved_league(&[]));

    dir.write("cup.json", stopped_after(7, read_state(&dir)).to_string());
    assert_eq!(dir.json(&saved_league(&[])), unbroken);
}

#[test]
fn a_change_to_the_league_is_named_and_its_state_is_left_alone() {
    let dir = with_two_namesakes();
    dir.ok(&saved_league(&["--seed", "1"]));
    let before = dir.read("cup.json");

    dir.refuses(&saved_league(&["--seed", "2"]), 1, "--seed was 1");
    let other_limit = saved_league(&["--time-limit", "2"]);
    dir.refuses(&other_limit, 1, "--time-limit was 5");
    let fewer_games = ["league", "--state", "cup.json", "--games", "2"];
    dir.refuses(&fewer_games, 1, "can only be raised");
    dir.write("a/bot.js", "onTurnStart = () => 124");
    dir.refuses(&saved_league(&[]), 1, "a/bot.js has changed");

    assert_eq!(dir.read("cup.json"), before);
}

#[test]
fn a_state_file_keeps_the_fields_that_somebody_added() {
    let dir = with_two_namesakes();
    dir.ok(&saved_league(&[]));
    let mut annotated = read_state(&dir);
    annotated["title"] = json!("Spring cup");
    annotated["bots"][0]["author"] = json!("Mina");
    annotated["forfeits"][0]["seen"] = json!(true);

    dir.write("cup.json", stopped_after(7, annotated.clone()).to_string());
    dir.ok(&saved_league(&[]));
    assert_eq!(read_state(&dir), annotated);
}

#[test]
fn a_number_that_is_spelt_differently_is_no_change() {
    let dir = with_two_namesakes();
    let table = dir.json(&saved_league(&[]));
    let mut state = read_state(&dir);
    state["games"] = json!(6.0);
    state["rounds"] = json!(3.0);
    state["time_limit"] = json!(5);

    dir.write("cup.json", state.to_string());
    assert_eq!(dir.json(&saved_league(&[])), table);
}
