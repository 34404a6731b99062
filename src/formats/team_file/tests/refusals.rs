//! Rosters that cannot be.

use serde_json::{Value, json};

use super::helpers::{file_of, json_of, remove};
use crate::formats::team_file::TeamFile;
use crate::store::Language;
use crate::testing::herons;
use crate::words::Words;

#[track_caller]
fn message_for(text: &str) -> String {
    Words(Language::En).located_error(&TeamFile::parse(text).unwrap_err())
}

#[test]
fn a_refusal_gives_the_line_the_player_and_the_cause() {
    let whole = "must be a whole number from 0 to";
    let cases = [
        (
            r#""ab": 500"#,
            r#""ab": 149"#,
            "Marsh Wader: there are more hits than at-bats".into(),
        ),
        (
            r#""so": 100"#,
            r#""so": 501"#,
            "Marsh Wader: there are more strikeouts than at-bats".into(),
        ),
        (
            r#""2b": 30"#,
            r#""2b": 126"#,
            "Marsh Wader: there are more doubles".into(),
        ),
        (
            r#""gs": 29"#,
            r#""gs": 31"#,
            "Slow Wingbeat: there are more starts".into(),
        ),
        (
            r#""h": 46"#,
            r#""h": 4"#,
            "Last Light: there are more home runs".into(),
        ),
        (
            r#""ab": 12"#,
            r#""ab": -12"#,
            format!("Egg Tooth: \"ab\" {whole} 1000000."),
        ),
        (
            r#""ab": 12"#,
            r#""ab": 12.5"#,
            format!("Egg Tooth: \"ab\" {whole}"),
        ),
        (
            r#""ab": 12"#,
            r#""ab": [12]"#,
            format!("Egg Tooth: \"ab\" {whole}"),
        ),
        (
            r#""ab": 12"#,
            r#""ab": 1000001"#,
            format!("Egg Tooth: \"ab\" {whole}"),
        ),
        (
            r#""ab": 20,"#,
            r#""ab": 1,"#,
            "the pitchers' batting: there are more hits".into(),
        ),
        (
            "44000",
            "100000001",
            format!("the league: \"ab\" {whole} 100000000."),
        ),
        (
            "4.05",
            r#""NaN""#,
            "Fog Bank: \"era\" must be a number".into(),
        ),
        (
            r#""CF""#,
            r#""XF""#,
            "Marsh Wader: the position must be".into(),
        ),
    ];
    let text = herons().to_text();
    for (right, wrong, cause) in cases {
        let line = 1 + text.lines().position(|line| line.contains(right)).unwrap();
        let message = message_for(&text.replacen(right, wrong, 1));
        assert!(
            message.starts_with(&format!("line {line}: {cause}")),
            "{message}"
        );
    }
}

#[test]
fn a_bench_and_a_staff_may_be_as_large_as_the_limit_and_no_larger() {
    for (key, cause) in [
        ("bench", "100 players on the bench"),
        ("pitchers", "100 pitchers"),
    ] {
        let mut team = json_of(&herons());
        let player = team[key][0].clone();
        team[key] = Value::Array(vec![player.clone(); 99]);
        assert_eq!(json_of(&file_of(&team)), team);
        team[key] = Value::Array(vec![player; 100]);
        assert!(message_for(&team.to_string()).contains(cause));
    }
}

#[test]
fn a_file_that_can_only_be_version_2_is_refused_as_that() {
    let mut team = json_of(&herons());
    remove(&mut team, "version");
    team["batters"][0] = json!({ "name": "A", "stats": { "ab": 1, "h": 2 } });
    assert!(message_for(&team.to_string()).contains("more hits than at-bats"));
}
