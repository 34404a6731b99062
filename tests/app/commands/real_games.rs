//! `play` and `replay` under the real rules.

use std::fs;

use serde_json::{Value, json};

use crate::test_dir::{GULLS, OTTERS, TestDir, fixture};

const PLAY: [&str; 5] = ["play", "1927 Yankees", "2001 Mariners", "--seed", "7"];

/// Returns the path of a stored game, which no change to the dice can alter.
fn stored_game() -> String {
    fixture("v2/real-game.json")
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn sum(rows: &Value, key: &str) -> u64 {
    items(rows).map(|row| row[key].as_u64().unwrap()).sum()
}

fn keys(object: &Value) -> String {
    let keys = object.as_object().unwrap().keys();
    keys.cloned().collect::<Vec<String>>().join(" ")
}

#[test]
fn the_json_has_its_documented_fields() {
    let game = TestDir::new().json(&PLAY);
    assert_eq!(
        keys(&game),
        "seed rules innings extras winner away home log"
    );
    assert_eq!(game["rules"], "real");
    assert_eq!(game["innings"], 9);
    assert_eq!(game["extras"], "plain");
    let side = &game["away"];
    assert_eq!(
        keys(side),
        "name runs line hits errors strikeouts pitches batting pitching"
    );
    assert_eq!(
        keys(&side["batting"][0]),
        "name ab r h 2b 3b hr rbi bb hbp so sb cs sf sh"
    );
    assert_eq!(
        keys(&side["pitching"][0]),
        "name outs bf h r er bb so hr pitches decision"
    );

    let first = &game["log"][0];
    assert_eq!(first["event"], "pitch");
    assert_eq!(
        (&first["inning"], &first["half"]),
        (&json!(1), &json!("top"))
    );
    assert_eq!(first["batter"], 1);
    assert_eq!(first["batter_name"], side["batting"][0]["name"]);
    assert_eq!(first["pitcher_name"], game["home"]["pitching"][0]["name"]);
}

#[test]
fn the_json_adds_up() {
    let dir = TestDir::new();
    for seed in ["1", "2", "3", "4", "5"] {
        let game = dir.json(&["play", "1927 Yankees", "1968 Tigers", "--seed", seed]);
        for (side, other, half) in [("away", "home", "top"), ("home", "away", "bottom")] {
            let (batting, pitching) = (&game[side]["batting"], &game[other]["pitching"]);
            for key in ["r", "h", "hr", "bb", "so"] {
                assert_eq!(sum(batting, key), sum(pitching, key), "{seed} {key}");
            }
            let line = items(&game[side]["line"]).filter_map(Value::as_u64);
            assert_eq!(game[side]["runs"], line.sum::<u64>());
            assert_eq!(game[side]["runs"], sum(batting, "r"));
            assert_eq!(game[side]["strikeouts"], sum(batting, "so"));

            let pitches: Vec<&Value> = items(&game["log"])
                .filter(|item| item["event"] == "pitch" && item["half"] == half)
                .collect();
            let hits = pitches.iter().filter(|pitch| pitch["result"] == "hit");
            let scorers = pitches.iter().flat_map(|pitch| items(&pitch["scored"]));
            assert_eq!(game[other]["pitches"], pitches.len());
            assert_eq!(game[side]["hits"], hits.count());
            assert_eq!(game[side]["runs"], scorers.count());
        }
        let score = json!([game["away"]["runs"], game["home"]["runs"]]);
        assert_eq!(items(&game["log"]).last().unwrap()["score"], score);
        let winners = &game[game["winner"].as_str().unwrap()]["pitching"];
        assert_eq!(
            items(winners).filter(|row| row["decision"] == "W").count(),
            1
        );
    }
}

/// One different roll changes the rest of a game, so these few figures stand for all its pitches.
#[test]
fn a_seed_gives_the_same_game_on_every_platform() {
    let dir = TestDir::new();
    let mut lines = Vec::new();
    for (away, home, extras) in [
        ("1927 Yankees", "2001 Mariners", "plain"),
        ("1906 Cubs", "1968 Cardinals", "2"),
        ("2024 Yankees", "2024 Dodgers", "runner"),
        (GULLS, OTTERS, "plain"),
    ] {
        let terms = [away, home, "--rules", "real", "--extras", extras];
        for seed in ["0", "7", "4294967295"] {
            let game = dir.json(&[&["play", "--seed", seed], &terms[..]].concat());
            for side in [&game["away"], &game["home"]] {
                lines.push(format!(
                    "seed {seed}: {} {}, {} hits, {} pitches",
                    side["name"], side["line"], side["hits"], side["pitches"]
                ));
            }
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}

#[test]
fn a_record_replays_as_it_was_played() {
    let dir = TestDir::new();
    let averages_only = ["play", GULLS, OTTERS, "--rules", "real", "--extras", "2"];
    for play in [&PLAY[..], &averages_only] {
        let game = dir.json(&[play, &["--record", "game.json"]].concat());
        assert_eq!(dir.json(&["replay", "game.json"]), game);
    }
}

#[test]
fn an_impossible_record_is_refused_with_its_line_and_its_cause() {
    let dir = TestDir::new();
    let record = fs::read_to_string(stored_game()).unwrap();
    let start = "\"events\": [";
    let line = 1 + record
        .lines()
        .position(|line| line.contains(start))
        .unwrap();
    let steal = record.replace(start, &format!("{start} \"B/2-3(steal)\","));
    dir.write("bad.json", steal);
    let english = format!(
        "bad.json, line {line}: \"B/2-3(steal)\" cannot happen there: \
         it moves the runner on second, and nobody is there."
    );
    dir.refuses(&["replay", "bad.json"], 1, &english);
    dir.refuses(
        &["replay", "bad.json", "--lang", "ko"],
        1,
        "2루 주자가 없습니다",
    );

    dir.write(
        "bad.json",
        record.replace(start, &format!("{start} \"\\u001b[2J\",")),
    );
    let run = dir.feed(&["replay", "bad.json"], "");
    assert!(
        run.err.contains("is not an event") && !run.err.contains('\x1b'),
        "{}",
        run.err
    );
}

#[test]
fn the_line_mode_pitches_skips_and_ends_with_the_box_score() {
    // Two pitches, a skip, an inning that is past, an extra one, and nonsense.
    let answers = "\n\n8\n1\n12\nwhat\n";
    let dir = TestDir::new();
    let english = dir.feed(&["replay", &stored_game()], answers).out;
    let korean = dir
        .feed(&["replay", &stored_game(), "--lang", "ko"], answers)
        .out;
    for wanted in [
        "|  R   H  E\n",
        "\nBatter   1 Marsh Wader (.231, 4 HR, 45 RBI)\n         First time up\n",
        "\nRunners  none\n0B 0S 0O\n",
        "\nBottom 8 · seed",
        "Inning 1 is already over.",
        "Inning 12 is an extra inning",
    ] {
        assert!(english.contains(wanted), "no {wanted:?} in {english}");
    }
    assert!(
        korean.contains("\n타자  1 Marsh Wader (.231, 4홈런, 45타점)\n"),
        "{korean}"
    );
    let (_, after_the_last_board) = english.rsplit_once("\nFinal · seed").unwrap();
    assert_eq!(after_the_last_board.matches("Totals").count(), 4);
}

#[test]
fn the_text_board_names_the_runners() {
    let dir = TestDir::new();
    let game = dir.json(&["replay", &stored_game()]);
    let first_runner = items(&game["log"]).find(|item| item["bases"][0].is_string());
    let name = first_runner.unwrap()["bases"][0].as_str().unwrap();
    let (_, surname) = name.split_once(' ').unwrap();
    let lines = dir.feed(&["replay", &stored_game()], &"\n".repeat(100)).out;
    assert!(
        lines.contains(&format!("Runners  {surname} on first")),
        "{lines}"
    );
}

#[test]
fn a_game_of_the_line_mode_is_stored_once() {
    let dir = TestDir::new();
    dir.ok(&PLAY);
    dir.ok(&PLAY);
    let stored = dir.files_in("games", "json");
    assert_eq!(stored.len(), 1);
    assert_eq!(
        dir.json(&["replay", stored[0].to_str().unwrap()]),
        dir.json(&PLAY)
    );
}

#[cfg(unix)]
#[test]
fn a_game_that_was_left_is_continued_and_then_is_in_the_history() {
    use crate::window::Window;

    const END: &str = "\x1b[F";
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &PLAY);
    window.shows("Top 1").send("3").shows("Bottom 3");
    drop(window);

    let mut window = Window::open(&dir, &[]);
    window.shows("Continue").send("c").shows("Bottom 3");
    window.send(END).shows("Final").send("q");
    window
        .shows("History")
        .send("7")
        .shows("Real rules")
        .shows("1-0-0");
    window.send("\r").shows("Replay");
    assert!(dir.files_in("games/unfinished", "json").is_empty());
}
