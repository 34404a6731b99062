//! What format version 1 stored must open, whole, in every release. Never edit these fixtures.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::test_dir::{TestDir, fixture};

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy(&entry.path(), &target)
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

fn version_1() -> TestDir {
    let dir = TestDir::new();
    copy(Path::new(&fixture("v1")), dir.root());
    dir
}

#[test]
fn teams_settings_and_records_open() {
    let dir = version_1();
    assert_eq!(dir.ok(&["teams", "list"]), "Harbor Gulls\n한강 수달즈\n");
    assert_eq!(
        dir.json(&["teams", "export", "harbor gulls"])["batters"][0]["average"],
        0.312
    );
    assert!(dir.ok(&["play"]).contains("1회초: Harbor Gulls 공격."));
    assert_eq!(
        dir.json(&["replay", "game.json"]),
        dir.json(&["play", "--seed", "7", "--innings", "2"])
    );
}

#[test]
fn battle_records_and_a_league_s_state_open() {
    let dir = version_1();
    let digits = dir.json(&["replay", "digits.json"]);
    assert_eq!(
        [&digits["rounds"]["wins"], &digits["faults"][0]["kind"]],
        [&json!([0, 2]), &json!("invalid")]
    );
    assert_eq!(digits["log"][0]["text"], "안녕");
    assert_eq!(dir.json(&["replay", "zone.json"])["faults"][0]["line"], 1);
    let league = dir.json(&[
        "league",
        "zone",
        "broken",
        "random",
        "--games",
        "2",
        "--state",
        "league.json",
    ]);
    assert_eq!(
        [&league["seed"], &league["standings"][1]["losses"]],
        [&json!(7), &json!(2)]
    );
}

#[cfg(unix)]
#[test]
fn the_draft_the_unfinished_game_and_the_history_open() {
    let dir = version_1();
    let mut window = crate::window::Window::open(&dir, &[]);
    window
        .shows("이어 하기")
        .send("c")
        .shows("2회말")
        .shows("건너뜀")
        .send("q")
        .shows("팀 편집");
    window
        .send("7")
        .shows("1-0-0")
        .send("q")
        .shows("팀 편집")
        .send("1")
        .shows("Herons")
        .shows("작성 중");
}
