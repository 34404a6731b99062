//! What a club does with a league: a folder of entries, a late entrant, more games and records.

use std::fs;

use serde_json::{Value, json};

use crate::test_dir::TestDir;

const SETTINGS: [&str; 4] = ["--seed", "1", "--rounds", "2"];

/// Returns a folder whose cup/ has two bots that play, one that forfeits and one that does not load.
fn with_entries() -> TestDir {
    let dir = TestDir::new();
    dir.write("cup/centre.js", "class { onTurnStart() { return [1, 1] } }");
    dir.write(
        "cup/corner.js",
        "class { onTurnStart() { return [0, 2 * (Math.random() < 0.5)] } }",
    );
    dir.write("cup/faulty.js", "class { onRoundEnd() { oops() } }");
    dir.write("cup/typed.js", "class { onTurnStart(data: Turn) {} }");
    dir.write("cup/notes.txt", "This is no entry.");
    dir
}

fn new_league(dir: &TestDir, more: &[&str]) -> Value {
    dir.json(&[&["league", "zone"], more, &SETTINGS].concat())
}

fn names_in(table: &Value) -> Vec<&str> {
    let standings = table["standings"].as_array().unwrap();
    let mut names: Vec<&str> = standings
        .iter()
        .map(|bot| bot["name"].as_str().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_folder_is_entered_and_what_does_not_load_is_set_aside() {
    let dir = with_entries();
    let table = new_league(&dir, &["cup", "--games", "2"]);
    assert_eq!(names_in(&table), ["centre", "corner", "faulty"]);
    let reason = table["set_aside"][0]["reason"].as_str().unwrap();
    assert!(
        reason.contains("typed.js:1") && reason.contains("TypeScript"),
        "{reason}"
    );

    let run = dir.feed(&["league", "zone", "cup", "--games", "2"], "");
    assert!(run.err.contains("Set aside: cup"), "{}", run.err);
    assert!(
        run.out.contains("Set aside, for not loading"),
        "{}",
        run.out
    );

    dir.refuses(
        &["league", "zone", "cup/typed.js", "random"],
        1,
        "two bots that load",
    );
    dir.write("empty/notes.txt", "");
    dir.refuses(&["league", "zone", "empty", "random"], 1, "no .js file");
}

#[test]
fn a_late_entrant_and_more_games_give_the_league_that_had_them_from_the_start() {
    let dir = with_entries();
    let mut from_the_start = new_league(&dir, &["cup", "level1", "--games", "6"]);
    let set_aside = &mut from_the_start["set_aside"][0];
    let path = set_aside["player"].as_str().unwrap();
    set_aside["reason"] = json!(format!("{path} did not load when it was entered."));

    new_league(&dir, &["cup", "--games", "4", "--state", "cup.json"]);
    let late = [
        "league", "zone", "level1", "--state", "cup.json", "--games", "6",
    ];
    assert_eq!(dir.json(&late), from_the_start);
    // The same command again adds nobody.
    assert_eq!(dir.json(&late), from_the_start);
}

#[test]
fn a_league_goes_on_from_its_state_file_alone() {
    let dir = with_entries();
    let table = new_league(
        &dir,
        &["cup/centre.js", "cup/corner.js", "--state", "cup.json"],
    );
    let mut state: Value = serde_json::from_str(&dir.read("cup.json")).unwrap();
    state["results"] = json!(state["results"].as_str().unwrap()[..3]);

    let elsewhere = TestDir::new();
    elsewhere.write("cup.json", state.to_string());
    assert_eq!(elsewhere.json(&["league", "--state", "cup.json"]), table);

    let run = elsewhere.feed(&["league", "--state", "cup.json"], "");
    assert!(run.err.contains("scripts are not here"), "{}", run.err);

    dir.write("cup/centre.js", "class { onTurnStart() {} }");
    let run = dir.feed(&["league", "--state", "cup.json", "--json"], "");
    assert!(run.err.contains("goes on with its own copy"), "{}", run.err);
    assert_eq!(serde_json::from_str::<Value>(&run.out).unwrap(), table);

    elsewhere.refuses(&["league", "--state", "new.json"], 2, "Name the game");
}

#[test]
fn every_game_has_a_record_even_if_they_are_asked_for_afterwards() {
    let dir = with_entries();
    let table = new_league(&dir, &["cup", "--games", "2", "--state", "cup.json"]);
    let with_records = dir.json(&["league", "--state", "cup.json", "--records", "games"]);
    assert_eq!(with_records["standings"], table["standings"]);
    assert_eq!(dir.files_in("games", "json").len(), 6);

    let record = "games/01-centre_03-faulty_game-002_seed-1.json";
    let report = dir.json(&["replay", record]);
    assert_eq!(report["players"], json!(["faulty", "centre"]));
    assert_eq!(report["forfeits"], json!([1, 0]));

    fs::remove_file(dir.root().join(record)).unwrap();
    dir.ok(&["league", "zone", "random", "--state", "cup.json"]);
    assert_eq!(dir.files_in("games", "json").len(), 12);
}

#[test]
fn a_script_cannot_pass_for_a_built_in_opponent() {
    let dir = TestDir::new();
    dir.write(
        "fake.js",
        "class { player_name = 'level3'; onTurnStart() { throw 1 } }",
    );
    let table = new_league(&dir, &["fake.js", "random", "--games", "2"]);
    assert_eq!(names_in(&table), ["level3 (fake.js)", "random"]);
    assert_eq!(table["standings"][1]["file"], "fake.js");
}

#[test]
fn a_mended_entry_joins_and_one_that_was_moved_and_edited_does_not_join_twice() {
    let dir = with_entries();
    new_league(
        &dir,
        &["cup", "random", "--games", "2", "--state", "cup.json"],
    );
    dir.write("cup/typed.js", "class { onTurnStart(data) {} }");
    let table = dir.json(&["league", "zone", "./cup", "--state", "cup.json"]);
    assert_eq!(
        names_in(&table),
        ["centre", "corner", "faulty", "random", "typed"]
    );
    assert_eq!(table["set_aside"], json!([]));

    fs::rename(dir.root().join("cup"), dir.root().join("moved")).unwrap();
    dir.write(
        "moved/centre.js",
        "class { onTurnStart() { return [1, 0] } }",
    );
    let again = ["league", "zone", "moved", "--state", "cup.json"];
    dir.refuses(&again, 1, "centre.js has changed");
}

#[test]
fn the_table_never_replaces_the_state() {
    let dir = with_entries();
    new_league(&dir, &["cup", "--games", "2", "--state", "cup.json"]);
    let state = dir.read("cup.json");
    let call = [
        "league",
        "--state",
        "cup.json",
        "-o",
        "./cup.json",
        "--replace",
    ];
    dir.refuses(&call, 2, "would write over");
    assert_eq!(dir.read("cup.json"), state);
}
