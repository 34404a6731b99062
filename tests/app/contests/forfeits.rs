//! Finding the game of a forfeit again, from each command that plays many.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

/// Returns a folder with a bot that fails in some games, on a round that depends on its dice.
fn with_flaky_bot() -> TestDir {
    let dir = TestDir::new();
    let source = "function pick() {\n  if (Math.random() < 0.3) null.x;\n}\n\
                  class {\n  onRoundStart() { pick() }\n  onTurnStart() { return [1, 1] }\n}";
    dir.write("my bots/flaky.js", source);
    dir
}

/// Checks that each fault's command plays a game with that same fault.
#[track_caller]
fn assert_commands_lead_to_their_games(dir: &TestDir, faults: &Value) {
    let faults = faults.as_array().unwrap();
    assert!(faults.len() >= 2, "{faults:?}");
    for fault in faults {
        let command = shlex::split(fault["command"].as_str().unwrap()).unwrap();
        let arguments: Vec<&str> = command.iter().skip(1).map(String::as_str).collect();
        let again = &dir.json(&arguments)["faults"][0];
        assert_eq!(again["round"], fault["round"]);
        let stack =
            json!([{ "function": "pick", "line": 2 }, { "function": "onRoundStart", "line": 5 }]);
        assert_eq!(fault["stack"], stack);
        assert_eq!(again["stack"], stack);
    }
}

#[test]
fn every_forfeit_has_a_command_for_its_game() {
    let dir = with_flaky_bot();
    let rest = [
        "zone",
        "level1",
        "my bots/flaky.js",
        "--games",
        "6",
        "--rounds",
        "4",
        "--seed",
        "1",
    ];
    let run = |command: &str| dir.json(&[&[command], &rest[..]].concat());

    assert_commands_lead_to_their_games(&dir, &run("battle")["faults"]);
    assert_commands_lead_to_their_games(&dir, &run("compare")["fault_details"]);
    assert_commands_lead_to_their_games(&dir, &run("league")["standings"][1]["fault_details"]);

    for command in ["battle", "compare", "league"] {
        let text = dir.ok(&[&[command], &rest[..]].concat());
        assert!(
            text.contains("    at pick, line 2\n    at onRoundStart, line 5\n  Game "),
            "{text}"
        );
        assert!(text.contains(": dugout battle zone "), "{text}");
    }
}

#[test]
fn double_forfeits_give_no_verdict() {
    let dir = TestDir::new();
    dir.write("broken.js", "class { onTurnStart() { oops() } }");
    let command = ["compare", "zone", "broken.js", "broken.js"];
    let comparison = dir.json(&command);
    assert_eq!(comparison["verdict"], "undecided");
    assert_eq!(comparison["pairs_left_out"], 10);
    assert!(dir.ok(&command).contains("both bots forfeit"));
}

#[test]
fn a_battle_gives_its_shares_by_name() {
    let command = [
        "battle", "zone", "solved", "solved", "--games", "40", "--rounds", "1", "--seed", "1",
    ];
    let report = TestDir::new().json(&command);
    let count = |value: &Value| value.as_f64().unwrap();
    let (wins, draws) = (
        count(&report["games"]["wins"][0]),
        count(&report["games"]["draws"]),
    );
    assert!(draws > 0.0);
    assert_eq!(report["win_share"][0]["share"], wins / 40.0);
    assert_eq!(
        report["points_share"][0]["share"],
        (wins + draws / 2.0) / 40.0
    );
    assert_eq!(report["decided_rounds_share"][0], wins / (40.0 - draws));
}
