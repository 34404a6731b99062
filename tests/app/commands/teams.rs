//! The commands under `teams`, and what a team's file keeps.

use std::fs;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::test_dir::{GULLS, OTTERS, TestDir, fixture};

/// The teams that a new config directory starts with.
const SAMPLE_TEAMS: usize = 4;

/// Characters that draw nothing: two direction marks and the word joiner.
const INVISIBLE_MARKS: [char; 3] = ['\u{200f}', '\u{61c}', '\u{2060}'];

fn gulls() -> Value {
    serde_json::from_str(&fs::read_to_string(GULLS).unwrap()).unwrap()
}

/// Returns the Gulls with fields that dugout does not know. A batter's holds the batter's name.
fn gulls_with_unknown_fields() -> Value {
    let mut team = gulls();
    team["park"] = json!({ "name": "The Wharf", "seats": [1200, 300] });
    team["pitcher"]["throws"] = json!("left");
    for batter in team["batters"].as_array_mut().unwrap() {
        batter["shirt"] = batter["name"].clone();
    }
    team
}

#[test]
fn a_team_goes_out_as_csv_and_comes_back_only_with_replace() {
    let dir = TestDir::new();
    let roster = fixture("rosters/kbo_cp949.csv");
    // A spreadsheet would take this name for a formula.
    let name = "=한강";
    dir.ok(&["teams", "import", &roster, "--name", name]);
    let saved = dir.ok(&["teams", "export", name]);

    dir.write("out.csv", dir.ok(&["teams", "export", name, "--csv"]));
    dir.refuses(&["teams", "import", "out.csv"], 1, "--replace");
    dir.ok(&["teams", "import", "out.csv", "--replace"]);
    assert_eq!(dir.ok(&["teams", "export", name]), saved);
}

#[test]
fn import_and_export_keep_unknown_fields() {
    let dir = TestDir::new();
    let team = gulls_with_unknown_fields();
    dir.write("gulls.json", team.to_string());
    assert_eq!(dir.json(&["teams", "import", "gulls.json"]), team);
    assert_eq!(dir.json(&["teams", "export", "Harbor Gulls"]), team);
}

#[test]
fn a_batter_s_unknown_fields_follow_the_batter_into_the_best_order() {
    let dir = TestDir::new();
    let before = gulls_with_unknown_fields();
    dir.write("teams/gulls.json", before.to_string());
    dir.ok(&["lineup", "Harbor Gulls", "--apply"]);

    let after: Value = serde_json::from_str(&dir.read("teams/gulls.json")).unwrap();
    assert_ne!(after["batters"], before["batters"]);
    assert_eq!(after["park"], before["park"]);
    assert_eq!(after["pitcher"], before["pitcher"]);
    for batter in after["batters"].as_array().unwrap() {
        assert_eq!(batter["shirt"], batter["name"]);
    }
}

#[test]
fn a_name_that_only_looks_the_same_is_taken() {
    let dir = TestDir::new();
    for mark in INVISIBLE_MARKS {
        let name = format!("Lantern{mark} Owls");
        let import = ["teams", "import", GULLS, "--name", &name];
        dir.refuses(&import, 1, "already a team called Lantern Owls");
    }
}

#[test]
fn stored_teams_whose_names_look_the_same_all_open() {
    let dir = TestDir::new();
    let mut names = vec!["Harbor Gulls".to_owned()];
    names.extend(INVISIBLE_MARKS.map(|mark| format!("Harbor Gulls{mark}")));
    for (number, name) in names.iter().enumerate() {
        let mut team = gulls();
        team["name"] = json!(name);
        dir.write(&format!("teams/{number}.json"), team.to_string());
    }
    for name in &names {
        assert_eq!(dir.json(&["teams", "show", name])["name"], *name);
    }
}

#[test]
fn unreadable_files_are_named_hide_nothing_and_stay() {
    let dir = TestDir::new();
    let files = [
        ("teams/a.json", "{\n\"name\": oops"),
        ("teams/b.json", "{\"version\": 3}"),
        ("settings.json", "["),
    ];
    for (name, contents) in files {
        dir.write(name, contents);
    }

    let run = dir.feed(&["teams", "list"], "");
    assert_eq!(run.code, Some(0));
    assert_eq!(run.out.lines().count(), SAMPLE_TEAMS);
    for wanted in ["a.json, line 2", "version 3", "settings.json"] {
        assert!(run.err.contains(wanted), "no {wanted:?} in {}", run.err);
    }

    dir.json(&["play", GULLS, OTTERS]);
    for (name, contents) in files {
        assert_eq!(dir.read(name), contents);
    }
}

fn start_import(dir: &TestDir, name: &str) -> Child {
    let mut command = dir.command(&["teams", "import", GULLS, "--name", name]);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command.spawn().unwrap()
}

#[test]
fn copies_saving_at_once_lose_nothing() {
    let dir = TestDir::new();
    let names = ["A/B", "A_B", "..", "CON", "same", "same", "SAME"];
    let different_names = 5;

    let copies = names.map(|name| start_import(&dir, name));
    let mut saved = 0;
    for mut copy in copies {
        if copy.wait().unwrap().success() {
            saved += 1;
        }
    }
    assert_eq!(saved, different_names);
    let listed = dir.ok(&["teams", "list"]).lines().count();
    assert_eq!(listed, SAMPLE_TEAMS + different_names);
}
