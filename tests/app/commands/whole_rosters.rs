//! The commands under `teams`, for a team with counts, a bench and a staff.

use std::fs;

use serde_json::Value;

use crate::test_dir::{GULLS, TestDir, fixture};

const HERONS: &str = "Night Herons";

fn herons() -> Value {
    serde_json::from_str(&fs::read_to_string(fixture("v2/herons.json")).unwrap()).unwrap()
}

fn dir_with_herons() -> TestDir {
    let dir = TestDir::new();
    dir.ok(&["teams", "import", &fixture("v2/herons.json")]);
    dir
}

#[test]
fn export_show_and_list_give_all_that_was_imported() {
    let dir = dir_with_herons();
    let mut team = herons();
    assert_eq!(dir.json(&["teams", "export", HERONS]), team);
    assert_eq!(dir.json(&["teams", "show", HERONS]), team);
    team.as_object_mut().unwrap().remove("version");
    let listed = dir.json(&["teams", "list"]);
    assert!(listed["teams"].as_array().unwrap().contains(&team));
}

#[test]
fn show_lists_positions_counts_the_bench_and_the_staff() {
    let dir = dir_with_herons();
    insta::assert_snapshot!(dir.ok(&["teams", "show", HERONS]));
    let plain = dir.ok(&["teams", "show", GULLS]);
    assert_eq!(plain.lines().count(), 11, "{plain}");
}

#[test]
fn the_best_order_moves_whole_batters() {
    let dir = dir_with_herons();
    dir.ok(&["lineup", HERONS, "--apply"]);
    let mut saved = dir.json(&["teams", "export", HERONS]);
    let mut original = herons();
    assert_ne!(saved, original);
    for team in [&mut saved, &mut original] {
        let batters = team["batters"].as_array_mut().unwrap();
        batters.sort_by_key(|batter| batter["name"].to_string());
    }
    assert_eq!(saved, original);
}

#[test]
fn a_copy_has_everything_and_replaces_a_team_only_when_told_to() {
    let dir = dir_with_herons();
    dir.refuses(&["teams", "copy", HERONS], 1, "--replace");
    let mut copy = herons();
    copy["name"] = "Lantern Owls".into();
    let call = [
        "teams",
        "copy",
        HERONS,
        "--name",
        "Lantern Owls",
        "--replace",
    ];
    assert_eq!(dir.json(&call), copy);
    assert_eq!(dir.json(&["teams", "export", "Lantern Owls"]), copy);
    assert_eq!(dir.json(&["teams", "export", HERONS]), herons());
}
