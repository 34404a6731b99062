//! The choice of rules, and `odds`, `sim` and `lineup` under the real ones.

use serde_json::Value;

use crate::test_dir::{GULLS, OTTERS, TestDir};

const YANKEES: &str = "1927 Yankees";
const MARINERS: &str = "2001 Mariners";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn the_rules_are_classic_unless_a_team_is_built_in_or_they_are_named() {
    let dir = TestDir::new();
    let rules_and_innings = |arguments: &[&str]| {
        let game = dir.json(&[&["play", "--seed", "1"], arguments].concat());
        let innings = game["away"]["line"].as_array().unwrap().len();
        (game["rules"] == "real", innings)
    };
    assert_eq!(rules_and_innings(&[GULLS, OTTERS]), (false, 6));
    assert_eq!(
        rules_and_innings(&[GULLS, OTTERS, "--rules", "real", "--extras", "0"]),
        (true, 9)
    );
    assert_eq!(
        rules_and_innings(&[GULLS, MARINERS, "--extras", "0"]),
        (true, 9)
    );
    assert_eq!(
        rules_and_innings(&[YANKEES, MARINERS, "--rules", "classic"]),
        (false, 6)
    );
    assert_eq!(
        rules_and_innings(&[YANKEES, MARINERS, "--innings", "3", "--extras", "0"]),
        (true, 3)
    );
}

#[test]
fn terms_that_make_no_sense_are_a_wrong_call() {
    let dir = TestDir::new();
    dir.refuses(
        &["odds", GULLS, OTTERS, "--extras", "runner"],
        2,
        "Add --rules real",
    );
    dir.refuses(
        &["odds", YANKEES, MARINERS, "--extras", "100"],
        2,
        "0 to 99",
    );
    dir.refuses(
        &["odds", YANKEES, MARINERS, "--rules", "softball"],
        2,
        "classic, real",
    );
}

#[test]
fn sim_agrees_with_odds_under_each_kind_of_extra_innings() {
    const GAMES: f64 = 100_000.0;
    let dir = TestDir::new();
    for extras in ["plain", "runner", "2"] {
        let odds = dir.json(&["odds", YANKEES, MARINERS, "--extras", extras]);
        let sim = dir.json(&[
            "sim", YANKEES, MARINERS, "--extras", extras, "--games", "100000", "--seed", "5",
        ]);
        for (chance, count) in [
            ("away_win", "away_wins"),
            ("tie", "ties"),
            ("home_win", "home_wins"),
        ] {
            let chance = number(&odds[chance]);
            let error = (chance * (1.0 - chance) / GAMES).sqrt();
            let share = number(&sim[count]) / GAMES;
            assert!(
                (share - chance).abs() <= 4.0 * error,
                "{extras}: {share} and {chance}"
            );
        }
        assert_eq!(number(&odds["tie"]) > 0.0, extras == "2");
        assert!((3.0..7.0).contains(&number(&odds["expected_runs"]["away"])));
    }
}

#[test]
fn the_command_that_sim_offers_plays_the_game_that_it_names() {
    let dir = TestDir::new();
    let terms = [YANKEES, MARINERS, "--innings", "7", "--extras", "runner"];
    let sim = [&["sim", "--games", "5000", "--seed", "3"], &terms[..]].concat();
    assert!(dir.ok(&sim).contains("--innings 7 --extras runner --seed"));

    let totals = dir.json(&[&sim[..], &["--threads", "1"]].concat());
    assert_eq!(totals, dir.json(&[&sim[..], &["--threads", "3"]].concat()));
    let feat = &totals["highest_score"];
    let seed = feat["seed"].to_string();
    let game = dir.json(&[&["play", "--seed", &seed], &terms[..]].concat());
    assert_eq!(game[feat["team"].as_str().unwrap()]["runs"], feat["runs"]);
}

#[test]
fn the_best_order_is_saved_for_a_copy_and_refused_for_a_built_in_team() {
    let dir = TestDir::new();
    dir.refuses(&["lineup", YANKEES, "--apply"], 1, "dugout teams copy");

    let before = dir.json(&["teams", "copy", YANKEES, "--name", "Mine"]);
    let orders = dir.json(&["lineup", "Mine", "--rules", "real", "--apply"]);
    let runs = |order: &str| number(&orders[order]["expected_runs"]);
    assert!(runs("worst") < runs("current") && runs("current") < runs("best"));

    let after = dir.json(&["teams", "show", "Mine"]);
    for (place, batter) in after["batters"].as_array().unwrap().iter().enumerate() {
        assert_eq!(batter["name"], orders["best"]["batters"][place]);
        assert!(before["batters"].as_array().unwrap().contains(batter));
    }
}
