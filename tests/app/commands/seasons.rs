//! `series` and `season`.

use serde_json::{Value, json};

use crate::test_dir::{TestDir, fixture};

fn sum(rows: &Value, field: &str) -> f64 {
    let rows = rows.as_array().unwrap();
    rows.iter().map(|row| row[field].as_f64().unwrap()).sum()
}

#[test]
fn a_series_of_one_game_has_that_game_s_odds() {
    let dir = TestDir::new();
    let series = dir.json(&["series", "1975 Reds", "1998 Yankees", "--best-of", "1"]);
    let odds = dir.json(&["odds", "1975 Reds", "1998 Yankees"]);
    assert!(
        (series["chance"][0].as_f64().unwrap() - odds["away_win"].as_f64().unwrap()).abs() < 1e-5
    );
}

#[test]
fn a_series_ends_when_one_team_has_enough_and_its_seed_repeats() {
    let dir = TestDir::new();
    let arguments = [
        "series",
        "1975 Reds",
        "Lantern Owls",
        "--best-of",
        "5",
        "--seed",
        "4",
    ];
    let series = dir.json(&arguments);
    assert_eq!(series, dir.json(&arguments));
    let winner_of = |game: &Value| {
        let home_won = game["runs"][1].as_u64() > game["runs"][0].as_u64();
        game[if home_won { "home" } else { "away" }].clone()
    };
    let winners: Vec<Value> = series["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(winner_of)
        .collect();
    assert_eq!(
        winners
            .iter()
            .filter(|&winner| *winner == series["winner"])
            .count(),
        3
    );
    assert_eq!(winners.last(), Some(&series["winner"]));
    assert_eq!(series["games"][2]["home"], "1975 Cincinnati Reds");
    assert!(
        dir.ok(&arguments)
            .contains(series["best_player"].as_str().unwrap())
    );
}

#[test]
fn a_season_ends_the_same_however_it_is_stopped_and_whatever_becomes_of_its_teams() {
    let dir = TestDir::new();
    for name in ["whole", "pieces"] {
        dir.ok(&[
            "season",
            "new",
            name,
            "1927 Yankees",
            "Lantern Owls",
            "2001 Mariners",
            "--games",
            "8",
            "--seed",
            "3",
        ]);
    }
    let mut whole = dir.json(&["season", "play", "whole", "--threads", "1"]);
    dir.ok(&["teams", "remove", "Lantern Owls"]);
    assert_eq!(
        dir.json(&["season", "play", "pieces", "--days", "5"])["champion"],
        Value::Null
    );
    dir.ok(&["season", "play", "PIECES"]);
    whole["name"] = json!("pieces");
    assert_eq!(dir.json(&["season", "show", "pieces"]), whole);

    assert_eq!(sum(&whole["standings"], "wins"), 12.0);
    assert_eq!(
        sum(&whole["batting"], "r"),
        sum(&whole["standings"], "runs")
    );
    assert_eq!(sum(&whole["pitching"], "gs"), 24.0);
    assert!(dir.files_in("games", "json").is_empty());
    assert!(
        dir.ok(&["season", "show", "whole", "--team", "yankees"])
            .contains("Babe Ruth")
    );

    dir.ok(&["season", "remove", "whole"]);
    assert_eq!(
        dir.json(&["season", "list"])["seasons"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[test]
fn a_forecast_does_not_depend_on_the_threads_and_comes_near_the_real_year() {
    let dir = TestDir::new();
    let forecast = |threads| {
        dir.json(&[
            "season",
            "forecast",
            "--year",
            "1927",
            "--seasons",
            "20",
            "--seed",
            "1",
            "--threads",
            threads,
        ])
    };
    let teams = &forecast("1")["teams"];
    assert_eq!(teams, &forecast("3")["teams"]);
    assert_eq!(
        (&teams[0]["code"], &teams[0]["games"]),
        (&json!("NYA"), &json!(154))
    );
    assert!((sum(teams, "title") - 1.0).abs() < 1e-9);

    let real = &dir.json(&["almanac", "1927"])["teams"];
    let runs_a_game = |teams| sum(teams, "runs") / sum(teams, "games");
    assert!((runs_a_game(teams) / runs_a_game(real) - 1.0).abs() < 0.04);
}

#[test]
fn what_cannot_be_a_season_or_a_series_is_refused() {
    let dir = TestDir::new();
    dir.ok(&["season", "new", "cup", "Lantern Owls", "Copper Foxes"]);
    let new = |rest: &[&'static str]| [&["season", "new", "other"], rest].concat();
    dir.refuses(&new(&["--year", "1850"]), 1, "1901 to 2025");
    dir.refuses(&new(&["Lantern Owls"]), 2, "2 to 32 teams");
    dir.refuses(&new(&["1927 Yankees"; 33]), 2, "2 to 32 teams");
    dir.refuses(&new(&["1927 Yankees", "NYA 1927"]), 2, "named twice");
    dir.refuses(&new(&["--year", "1927", "--games", "301"]), 2, "1 to 300");
    dir.refuses(
        &["season", "new", "CUP", "--year", "1927"],
        1,
        "already a season",
    );
    dir.refuses(&["season", "play", "cap"], 1, "Saved seasons: cup");
    dir.refuses(
        &["series", "1927 Yankees", "Lantern Owls", "--best-of", "4"],
        2,
        "1, 3, 5, 7 or 9",
    );
    dir.refuses(
        &["series", "1927 Yankees", "Lantern Owls", "--extras", "2"],
        2,
        "needs a winner",
    );
}

#[test]
fn a_stored_season_opens_whole_and_plays_on() {
    let dir = TestDir::new();
    dir.write(
        "seasons/stored.json",
        std::fs::read(fixture("v1/season.json")).unwrap(),
    );
    let stored = dir.json(&["season", "show", "Marsh Cup"]);
    assert_eq!(
        (sum(&stored["standings"], "wins"), &stored["days_played"]),
        (2.0, &json!(2))
    );
    assert_eq!(
        sum(&stored["batting"], "r"),
        sum(&stored["standings"], "runs")
    );
    assert!(dir.json(&["season", "play", "Marsh Cup"])["champion"].is_string());
}
