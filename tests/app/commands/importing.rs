//! `teams import` on tables shaped like public ones, and `teams export` to a file.

use std::fs;

use serde_json::{Value, json};

use crate::test_dir::{GULLS, TestDir, fixture};

fn field_file(name: &str) -> String {
    fixture(&format!("rosters/field/{name}"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Returns the arguments that import the file of one entry of `expected.json`.
fn arguments_of(case: &Value) -> Vec<String> {
    let mut arguments = vec![field_file(case["file"].as_str().unwrap())];
    for argument in list(&case["args"]) {
        let argument = argument.as_str().unwrap();
        if argument.ends_with(".csv") {
            arguments.push(field_file(argument));
        } else {
            arguments.push(argument.to_owned());
        }
    }
    arguments
}

/// Checks that each of `players` who is named in `expected` has the counts that it gives.
#[track_caller]
fn assert_counts(players: &[Value], expected: &Value) {
    for (name, counts) in expected.as_object().into_iter().flatten() {
        let player = players.iter().find(|player| player["name"] == **name);
        assert_eq!(player.map(|found| &found["stats"]), Some(counts), "{name}");
    }
}

#[test]
fn each_table_from_the_field_gives_its_team_or_its_refusal() {
    let cases = fs::read_to_string(field_file("expected.json")).unwrap();
    let cases: Vec<Value> = serde_json::from_str(&cases).unwrap();
    let dir = TestDir::new();
    for case in &cases {
        let arguments = arguments_of(case);
        let mut call = vec!["teams", "import", "--replace"];
        call.extend(arguments.iter().map(String::as_str));

        if let Some(words) = case["refused_naming"].as_array() {
            dir.refuses(&call, 1, &arguments[0]);
            for word in words {
                dir.refuses(&call, 1, word.as_str().unwrap());
            }
            continue;
        }
        let team = dir.json(&call);
        let batters = list(&team["batters"]);
        let nine: Vec<Value> = batters
            .iter()
            .map(|batter| json!([batter["name"], batter["average"]]))
            .collect();
        assert_eq!(nine, list(&case["batters"]), "{}", case["file"]);
        assert_counts(&[batters, list(&team["bench"])].concat(), &case["batting"]);
        assert_counts(list(&team["pitchers"]), &case["pitching"]);
    }
}

#[test]
fn a_club_s_own_export_is_shown_with_all_that_was_decided() {
    let run = TestDir::new().feed(
        &["teams", "import", &field_file("amateur_over_499.csv")],
        "",
    );
    insta::assert_snapshot!(run.out + &run.err);
}

#[test]
fn a_fault_in_the_table_of_pitchers_names_that_file() {
    let (batters, not_pitchers) = (field_file("site_batting.csv"), field_file("japanese.csv"));
    let call = ["teams", "import", &batters, "--pitching", &not_pitchers];
    TestDir::new().refuses(&call, 1, "japanese.csv: no table of pitchers");
}

#[test]
fn the_encoding_can_be_named() {
    let dir = TestDir::new();
    let file = field_file("two_accents.csv");
    let team = dir.json(&["teams", "import", &file, "--encoding", "iso-8859-7"]);
    assert_eq!(team["batters"][2]["name"], "Teo Nϊρez");
    let call = ["teams", "import", &file, "--encoding", "klingon"];
    dir.refuses(&call, 1, "\"klingon\" is not an encoding");
}

#[test]
fn a_built_in_team_comes_back_from_a_file_of_either_kind() {
    let dir = TestDir::new();
    let team = dir.json(&["teams", "export", "1927 Yankees"]);
    for file in ["team.csv", "team.json"] {
        dir.ok(&["teams", "export", "1927 Yankees", "--output", file]);
        assert_eq!(dir.json(&["teams", "import", file, "--replace"]), team);
    }
    assert!(dir.read("team.csv").starts_with("\u{feff}Order,Name,"));
}

#[test]
fn an_export_replaces_a_file_only_when_told_to() {
    let dir = TestDir::new();
    dir.write("notes.csv", "mine");
    let call = ["teams", "export", GULLS, "-o", "notes.csv"];
    dir.refuses(&call, 1, "--replace");
    assert_eq!(dir.read("notes.csv"), "mine");

    dir.ok(&[&call[..], &["--replace"]].concat());
    let printed = dir.ok(&["teams", "export", GULLS, "--csv"]);
    assert_eq!(dir.read("notes.csv"), printed);
    let start =
        "\u{feff}Order,Name,Average,Position,Team\r\n1,Rowan Pike,0.312,Batter,Harbor Gulls\r\n";
    assert!(printed.starts_with(start), "{printed}");
}
