//! Games and teams without a full screen.

use std::process::Stdio;

use serde_json::json;

use crate::test_dir::{GULLS, OTTERS, TestDir, fixture};

#[test]
fn the_json_of_a_game_adds_up() {
    let game = TestDir::new().json(&["play", GULLS, OTTERS, "--seed", "7", "--innings", "9"]);
    let log = game["log"].as_array().unwrap();
    for (side, pitching) in [("away", "bottom"), ("home", "top")] {
        let line = game[side]["line"].as_array().unwrap();
        assert_eq!(line.len(), 9);
        assert_eq!(
            game[side]["runs"],
            line.iter().filter_map(|runs| runs.as_u64()).sum::<u64>()
        );
        assert_eq!(
            game[side]["pitches"],
            log.iter().filter(|pitch| pitch["half"] == pitching).count()
        );
    }
    assert_eq!(
        log[0],
        json!({ "inning": 1, "half": "top", "batter": 1, "result": "hit" })
    );
}

#[test]
fn the_line_mode_pitches_skips_objects_and_plays_to_the_end() {
    let run = TestDir::new().feed(
        &["play", GULLS, OTTERS, "--seed", "7", "--innings", "3"],
        "\n2\n1\n9\nwhat\n",
    );
    insta::assert_snapshot!(run.out);
}

#[test]
fn practice_ends_with_its_hits() {
    let dir = TestDir::new();
    let hits = dir.json(&["practice", "--seed", "3"])["hits"].clone();
    assert!(
        dir.ok(&["practice", "--seed", "3"])
            .ends_with(&format!("Total hits: {hits}\nGAME OVER\n"))
    );
}

#[test]
fn the_last_teams_play_when_none_are_named() {
    let dir = TestDir::new();
    dir.json(&["play", OTTERS, "lantern owls"]);
    let game = dir.json(&["play"]);
    assert_eq!(
        [&game["away"]["name"], &game["home"]["name"]],
        ["한강 수달즈", "Lantern Owls"]
    );
}

#[test]
fn a_record_replays_without_its_teams_and_a_damaged_one_is_refused() {
    let dir = TestDir::new();
    let game = dir.json(&[
        "play",
        "Lantern Owls",
        "Copper Foxes",
        "--record",
        "game.json",
    ]);
    dir.ok(&["teams", "remove", "lantern owls"]);
    assert_eq!(dir.json(&["replay", "game.json"]), game);
    dir.write(
        "bad.json",
        dir.read("game.json")
            .replace("\"pitches\": \"", "\"pitches\": \"OOOOOO"),
    );
    dir.refuses(&["replay", "bad.json"], 1, "bad.json, line");
    dir.refuses(&["replay", GULLS], 1, "not a game record");
    dir.json(&["play", "--record", "game.json"]);
    dir.write("mine.csv", "precious");
    dir.refuses(
        &["battle", "zone", "random", "random", "--record", "mine.csv"],
        1,
        "will not replace",
    );
    assert_eq!(dir.read("mine.csv"), "precious");
}

#[test]
fn a_team_goes_out_as_csv_and_comes_back_only_with_replace() {
    let dir = TestDir::new();
    dir.ok(&[
        "teams",
        "import",
        &fixture("rosters/kbo_cp949.csv"),
        "--name",
        "=한강",
    ]);
    let saved = dir.ok(&["teams", "export", "=한강"]);
    dir.write("out.csv", dir.ok(&["teams", "export", "=한강", "--csv"]));
    dir.refuses(&["teams", "import", "out.csv"], 1, "--replace");
    dir.ok(&["teams", "import", "out.csv", "--replace"]);
    assert_eq!(dir.ok(&["teams", "export", "=한강"]), saved);
}

#[test]
fn unreadable_files_are_named_hide_nothing_and_stay() {
    let dir = TestDir::new();
    let files = [
        ("teams/a.json", "{\n\"name\": oops"),
        ("teams/b.json", "{\"version\": 2}"),
        ("settings.json", "["),
    ];
    files
        .iter()
        .for_each(|(name, contents)| drop(dir.write(name, contents)));
    let run = dir.feed(&["teams", "list"], "");
    assert_eq!((run.code, run.out.lines().count()), (Some(0), 4));
    assert!(
        ["a.json, line 2", "version 2", "settings.json"]
            .iter()
            .all(|wanted| run.err.contains(wanted)),
        "{}",
        run.err
    );
    dir.json(&["play", GULLS, OTTERS]);
    files
        .iter()
        .for_each(|(name, contents)| assert_eq!(dir.read(name), *contents));
}

#[test]
fn copies_saving_at_once_lose_nothing() {
    let dir = TestDir::new();
    let start = |name: &str| {
        dir.command(&["teams", "import", GULLS, "--name", name])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
    };
    let children =
        ["A/B", "A_B", "..", "CON", "same", "same", "SAME"].map(|name| start(name).unwrap());
    assert_eq!(
        children
            .map(|mut child| child.wait().unwrap().success())
            .iter()
            .filter(|&&saved| saved)
            .count(),
        5
    );
    assert_eq!(dir.ok(&["teams", "list"]).lines().count(), 9);
}

#[test]
fn faults_and_wrong_calls_have_their_codes_in_both_languages() {
    let dir = TestDir::new();
    dir.refuses(&["teams", "show", "\x1b[2Jnobody"], 1, "\u{fffd}[2Jnobody");
    dir.refuses(&["play", "--innings", "100"], 2, "1 to 99");
    dir.refuses(
        &["play", "--innings", "100", "--lang", "ko"],
        2,
        "이닝 수, 1~99",
    );
    dir.refuses(&["play", "alone"], 2, "HOME");
    dir.refuses(&[], 2, "needs a terminal");
    assert!(
        dir.ok(&["--lang=ko", "teams", "import", "--help"])
            .contains("예시:")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (dir, (reader, writer)) = (TestDir::new(), std::io::pipe().unwrap());
    drop(reader);
    let output = dir
        .command(&["play", "--innings", "99", "--json"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
