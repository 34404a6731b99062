//! `play --manage` in the line mode.

use crate::test_dir::{TestDir, fixture};

const MANAGE: [&str; 11] = [
    "play",
    "1986 Mets",
    "1975 Reds",
    "--manage",
    "home",
    "--innings",
    "2",
    "--seed",
    "7",
    "--record",
    "game.json",
];

#[test]
fn the_same_orders_give_the_same_game_and_its_record_replays() {
    // The first two batters change places, and the leadoff man is walked.
    let answers = "1 2\n\nm\n99\n2\n";
    let [first, second] = [TestDir::new(), TestDir::new()];
    let output = first.feed(&MANAGE, answers).out;
    assert_eq!(output, second.feed(&MANAGE, answers).out);
    for wanted in [
        "Type a number from 1 to",
        "Changes to the lineup card",
        "Intentional walk: Dykstra",
        "The best that you passed up",
    ] {
        assert!(output.contains(wanted), "no {wanted} in {output}");
    }

    let replay = first.json(&["replay", "game.json"]);
    assert_eq!(replay["log"][0]["turn"], "intentional_walk");
    assert_eq!(replay["home"]["batting"][1]["name"], "Pete Rose");
    assert_eq!(first.files_in("games", "json").len(), 1);
    assert!(first.files_in("games/unfinished", "json").is_empty());
}

#[test]
fn a_skip_stops_for_a_pitcher_who_is_due_out() {
    let dir = TestDir::new();
    dir.write("settings.json", r#"{"advice": false}"#);
    let arguments = [
        "play",
        "2024 Yankees",
        "2024 Dodgers",
        "--manage",
        "home",
        "--seed",
        "7",
        "--innings",
        "7",
    ];
    let output = dir.feed(&arguments, "\n7\nm\n").out;
    assert!(
        output.contains("is due out") && output.contains("Leave him in"),
        "{output}"
    );
}

#[test]
fn managing_means_the_real_rules() {
    let dir = TestDir::new();
    assert_eq!(dir.json(&["play", "--manage", "both"])["rules"], "real");
    dir.refuses(
        &["play", "--manage", "home", "--rules", "classic"],
        2,
        "needs the real rules",
    );
}

#[test]
fn a_stored_managed_game_opens_with_its_review() {
    let output = TestDir::new().ok(&["replay", &fixture("v2/managed-game.json")]);
    assert!(
        output.contains("Intentional walk: ") && output.contains("Changes to the lineup card"),
        "{output}"
    );
}
