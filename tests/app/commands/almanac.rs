//! `almanac`, and naming a built-in team wherever a command takes a team.

use serde_json::json;

use crate::test_dir::{GULLS, TestDir};

const YANKEES: &str = "1927 New York Yankees";

#[test]
fn the_table_ends_with_the_notice_and_the_json_has_only_the_teams() {
    let dir = TestDir::new();
    let text = dir.ok(&["almanac", "yankees", "1927"]);
    let table = "\
Team                   Code  League    W   L
1927 New York Yankees  NYA   AL      110  44
";
    assert!(text.starts_with(table), "{text}");
    assert!(text.contains("Lahman"), "{text}");

    let yankees = json!({
        "name": YANKEES, "year": 1927, "code": "NYA", "league": "AL", "wins": 110, "losses": 44,
        "games": 155, "runs": 975, "runs_allowed": 599,
    });
    assert_eq!(
        dir.json(&["almanac", "NYA 1927"]),
        json!({ "teams": [yankees] })
    );
    assert_eq!(
        dir.json(&["almanac", "1927"])["teams"]
            .as_array()
            .unwrap()
            .len(),
        16
    );
}

#[test]
fn words_that_fit_nothing_get_the_nearest_teams_or_an_empty_list() {
    let dir = TestDir::new();
    dir.refuses(
        &["almanac", "1927", "yankes"],
        1,
        &format!("Nearest: {YANKEES}"),
    );
    dir.refuses(&["almanac", "zzz", "--lang", "ko"], 1, "내장 팀이 없습니다");
    assert_eq!(
        dir.json(&["almanac", "1927", "yankes"]),
        json!({ "teams": [] })
    );
}

#[test]
fn a_name_that_fits_several_teams_lists_them_and_picks_none() {
    let dir = TestDir::new();
    let run = dir.feed(&["teams", "show", "1927 new york"], "");
    assert_eq!((run.code, run.out.as_str()), (Some(1), ""));
    assert!(
        run.err.contains(YANKEES) && run.err.contains("1927 New York Giants"),
        "{}",
        run.err
    );
    assert!(!run.err.contains("dugout almanac"), "{}", run.err);

    let run = dir.feed(&["teams", "show", "red sox"], "");
    assert_eq!(run.err.matches("Boston Red Sox").count(), 20, "{}", run.err);
    assert!(
        run.err.contains("dugout almanac \"red sox\""),
        "{}",
        run.err
    );
}

#[test]
fn a_name_that_fits_no_team_gets_the_nearest_saved_and_built_in_ones() {
    let dir = TestDir::new();
    let show = |name| ["teams", "show", name];
    dir.refuses(
        &show("Lantren Owls"),
        1,
        "not a saved team, a file or a built-in team",
    );
    dir.refuses(&show("1899 Spiders"), 1, "National Leagues since 1901");
    dir.refuses(&["teams", "remove", YANKEES], 1, "is not a saved team.");
    dir.refuses(&show("Lantren Owls"), 1, "Nearest: Lantern Owls");
    dir.refuses(&show("1927 yankes"), 1, &format!("Nearest: {YANKEES}"));
}

#[test]
fn a_saved_team_comes_before_a_built_in_one_which_cannot_be_changed() {
    let dir = TestDir::new();
    dir.refuses(&["teams", "remove", YANKEES], 1, YANKEES);
    dir.ok(&["teams", "copy", GULLS, "--name", YANKEES]);
    let leadoff = |name| dir.json(&["teams", "show", name])["batters"][0]["name"].clone();
    assert_eq!(leadoff(YANKEES), "Rowan Pike");
    assert_ne!(leadoff("NYA 1927"), "Rowan Pike");
}

#[test]
fn a_copy_of_a_built_in_team_has_all_its_counts() {
    let dir = TestDir::new();
    let mut built_in = dir.json(&["teams", "export", "1927 Yankees"]);
    let batters = built_in["batters"].as_array().unwrap();
    let ruth = batters.iter().find(|batter| batter["name"] == "Babe Ruth");
    assert_eq!(ruth.unwrap()["stats"]["hr"], 60);

    dir.ok(&["teams", "copy", "1927 Yankees", "--name", "Mine"]);
    built_in["name"] = json!("Mine");
    assert_eq!(dir.json(&["teams", "export", "Mine"]), built_in);
}

#[test]
fn a_copy_does_not_hide_the_built_in_team() {
    let dir = TestDir::new();
    let copy = dir.json(&["teams", "copy", YANKEES]);
    assert_eq!(copy["name"], "My 1927 Yankees");
    assert_eq!(dir.json(&["play", YANKEES, GULLS])["rules"], "real");
}
