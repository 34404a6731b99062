//! `replay` and `box` with Retrosheet's event files.

use std::fs;

use serde_json::Value;

use crate::test_dir::{REAL_GAMES, TestDir, fixture};

#[test]
fn every_figure_agrees_with_the_standard_tools() {
    let expected = fs::read_to_string(fixture("retrosheet/expected.json")).unwrap();
    let expected: Value = serde_json::from_str(&expected).unwrap();
    let document = TestDir::new().json(&["box", REAL_GAMES]);
    let games = document["games"].as_array().unwrap();
    assert_eq!(games.len(), 5);
    for game in games {
        for side in ["away", "home"] {
            assert_side_agrees(&game[side], &expected[game["id"].as_str().unwrap()][side]);
        }
    }
}

fn assert_side_agrees(ours: &Value, theirs: &Value) {
    let mut line = ours["line"].as_array().unwrap().clone();
    line.retain(|runs| !runs.is_null());
    assert_eq!(Value::from(line), theirs["line"]);
    for total in ["runs", "hits", "errors"] {
        assert_eq!(ours[total], theirs[total]);
    }
    for table in ["batting", "pitching"] {
        for (id, figures) in theirs[table].as_object().unwrap() {
            let mut rows = ours[table].as_array().unwrap().iter();
            let row = rows.find(|row| row["id"] == **id).unwrap();
            for (name, figure) in figures.as_object().unwrap() {
                assert_eq!(&row[name], figure, "{name} of {id}");
            }
        }
    }
}

#[test]
fn a_game_that_cannot_be_read_is_named_and_hides_no_other() {
    let dir = TestDir::new();
    let text = fs::read_to_string(REAL_GAMES).unwrap();
    let line = 1 + text
        .lines()
        .position(|line| line.starts_with("play,"))
        .unwrap();
    dir.write("season.evn", text.replacen("play,1,0", "play,1,2", 1));

    let run = dir.feed(&["box", "season.evn", "--json"], "");
    let document: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(document["games"].as_array().unwrap().len(), 4);
    assert_eq!(document["unreadable"][0]["line"], line);
    assert!(
        run.err.contains(&format!("season.evn, line {line}: ")),
        "{}",
        run.err
    );
    dir.refuses(
        &["replay", "season.evn", "--game", "CLE194107170"],
        1,
        "(game CLE194107170)",
    );
}

#[test]
fn replay_lists_the_games_and_plays_the_one_that_is_picked() {
    let run = TestDir::new().feed(&["replay", REAL_GAMES], "3\n");
    assert!(
        run.out.contains("3  BOS198604290  1986-04-29"),
        "{}",
        run.out
    );
    assert!(run.out.contains("copyrighted by Retrosheet"));
    assert!(run.out.contains("Roger Clemens"));
}

#[test]
fn a_script_must_say_which_game() {
    let dir = TestDir::new();
    dir.refuses(
        &["replay", REAL_GAMES, "--json"],
        1,
        "There are 5 games here",
    );
    dir.refuses(
        &["box", REAL_GAMES, "--game", "NOPE"],
        1,
        "There is no game \"NOPE\"",
    );
    let game = dir.json(&["replay", REAL_GAMES, "--game", "bos198604290"]);
    assert_eq!(game["home"]["pitching"][0]["so"], 20);
}

#[test]
fn a_file_of_something_else_is_not_called_broken_json() {
    let dir = TestDir::new();
    dir.write("NYN1986.ROS", "cartg001,Carter,Gary,R,R,NYN,C\n");
    dir.refuses(&["replay", "NYN1986.ROS"], 1, "neither a game record nor");
}

#[test]
fn only_a_single_game_has_a_chart_in_its_text() {
    let dir = TestDir::new();
    assert!(
        dir.ok(&["box", REAL_GAMES, "--game", "BOS198604290"])
            .contains("Win chance")
    );
    assert!(!dir.ok(&["box", REAL_GAMES]).contains("Win chance"));
}

#[test]
fn a_file_of_too_many_games_is_refused() {
    let dir = TestDir::new();
    dir.write("many.evn", "id,X1\n".repeat(100_001));
    dir.refuses(
        &["box", "many.evn"],
        1,
        "line 100001: the file is over the limit of 100000 games",
    );
}

#[test]
fn a_game_is_picked_by_its_number_and_a_built_in_one_needs_no_option() {
    let dir = TestDir::new();
    let by_id = dir.json(&["replay", "--game", "BOS198604290"]);
    assert_eq!(dir.json(&["replay", "--game", "3"]), by_id);
    assert_eq!(dir.json(&["replay", "BOS198604290"]), by_id);
}
