//! The `odds`, `lineup` and `sim` commands. The library behind them is tested in `tests/api`.

use serde_json::Value;

use crate::test_dir::{GULLS, OTTERS, TestDir};

/// Checks a number in a JSON document to eight decimals.
#[track_caller]
fn assert_close(found: &Value, figure: f64) {
    let found = found.as_f64().unwrap();
    assert!((found - figure).abs() < 1e-8, "{found} is not {figure}");
}

#[test]
fn odds_gives_the_figures_of_the_rules() {
    let odds = TestDir::new().json(&["odds", GULLS, OTTERS]);
    assert_close(&odds["away_win"], 0.551_714_549);
    assert_close(&odds["tie"], 0.030_325_516);
    assert_close(&odds["home_win"], 0.417_959_935);
    assert_close(&odds["expected_runs"]["away"], 21.767_979_970);
    assert_close(&odds["expected_runs"]["home"], 19.459_052_591);
}

#[test]
fn lineup_gives_the_figures_of_the_rules() {
    let dir = TestDir::new();
    for (team, best, worst) in [
        (GULLS, 21.793_366_974, 21.380_138_186),
        (OTTERS, 19.489_850_166, 18.784_103_152),
    ] {
        let orders = dir.json(&["lineup", team]);
        assert_close(&orders["best"]["expected_runs"], best);
        assert_close(&orders["worst"]["expected_runs"], worst);
    }
}

#[test]
fn sim_ignores_threads_and_names_seeds_that_play_again() {
    let dir = TestDir::new();
    let sim = |threads: &str| {
        let command = ["sim", GULLS, OTTERS, "--games", "20001", "--seed", "1"];
        dir.json(&[&command[..], &["--threads", threads]].concat())
    };
    let totals = sim("1");
    assert_eq!(totals, sim("5"));

    let count = |result: &str| totals[result].as_u64().unwrap();
    assert_eq!(
        count("away_wins") + count("ties") + count("home_wins"),
        20_001
    );

    let highest = &totals["highest_score"];
    let seed = highest["seed"].to_string();
    let side = highest["team"].as_str().unwrap();
    let game = dir.json(&["play", GULLS, OTTERS, "--seed", &seed]);
    assert_eq!(game[side]["runs"], highest["runs"]);
}

#[test]
fn apply_saves_the_best_order_of_a_saved_team_only() {
    let dir = TestDir::new();
    dir.refuses(&["lineup", GULLS, "--apply"], 1, "saved team");

    let applied = dir.json(&["lineup", "Lantern Owls", "--apply"]);
    let saved = dir.json(&["lineup", "Lantern Owls"]);
    assert_eq!(saved["current"]["batters"], applied["best"]["batters"]);
}
