//! The commands that make, check and play scripts.

use serde_json::json;

use crate::test_dir::TestDir;

/// Returns what `bots check` prints about a zone script that passes.
fn check_zone_script(source: &str) -> String {
    let dir = TestDir::new();
    dir.write("bot.js", source);
    dir.ok(&["bots", "check", "zone", "bot.js"])
}

#[test]
fn errors_show_the_file_the_line_the_hook_and_the_source() {
    let dir = TestDir::new();
    dir.write("broken.js", "class {\n  onTurnStart( {\n}");
    dir.refuses(
        &["battle", "zone", "broken.js", "random"],
        1,
        "broken.js:3: on load: SyntaxError",
    );

    let throws_on_line_3 = "class {\n  onRoundEnd() {\n    this.oops();\n  }\n}";
    dir.write("late.js", throws_on_line_3);
    dir.refuses(
        &["bots", "check", "zone", "late.js"],
        1,
        "late.js:3: in onRoundEnd: TypeError: not a function\n  3 | this.oops();",
    );
}

#[test]
fn a_check_warns_of_likely_mistakes() {
    let output = check_zone_script("class { onTurnStart() { console.time(); [1, 1] } }");
    assert!(output.contains("Is a return missing?"), "{output}");

    let output = check_zone_script("class { async onTurnEnd() { null.x } }");
    assert!(output.contains("onTurnEnd is async"), "{output}");

    let output = check_zone_script("class { onturnEnd() {} onTurnStart() { return [0.5, 1] } }");
    assert!(output.contains("returned [0.5, 1]"), "{output}");
    assert!(output.contains("but there is onturnEnd"), "{output}");
}

#[test]
fn a_check_finds_what_a_real_game_would() {
    let aim = "onTurnStart(data) { help(data); return [1, 1] }";
    let output = check_zone_script(&format!(
        "async function help() {{\n null.x }} class {{ {aim} }}"
    ));
    assert!(
        output.contains("nothing caught it") && output.contains("(line 2)"),
        "{output}"
    );

    let catches = "async function fail() { null.x } const help = () => fail().catch(() => {});";
    let output = check_zone_script(&format!("{catches} class {{ {aim} }}"));
    assert!(output.contains("is fine"), "{output}");

    let reads = "const help = (data) => [data.is_offense, data.ball_count.strikes, `${data}`];";
    let output = check_zone_script(&format!("{reads} class {{ {aim} }}"));
    assert!(output.contains("onTurnStart read is_offense"), "{output}");
    assert!(
        output.contains("read strikes, which is always undefined. That object has s, b, o."),
        "{output}"
    );
    assert_eq!(output.matches("Warning").count(), 2, "{output}");

    let dir = TestDir::new();
    dir.write(
        "bot.js",
        "class { n = 0; onRoundStart() { if (++this.n == 5) oops() } }",
    );
    let check = ["bots", "check", "zone", "bot.js", "--seed", "3"];
    dir.refuses(
        &check,
        1,
        "Game 1, round 5: dugout battle zone bot.js random --seed 3",
    );
    dir.ok(&[&check[..], &["--rounds", "4"]].concat());
}

#[test]
fn a_check_gives_the_calls_and_the_time_of_each_hook() {
    let dir = TestDir::new();
    dir.ok(&["bots", "new", "digits", "mine"]);
    let report = dir.json(&["bots", "check", "digits", "mine", "--rounds", "3"]);
    let hooks = report["hooks"].as_array().unwrap();
    let calls_of = |name: &str| &hooks.iter().find(|hook| hook["hook"] == name).unwrap()["calls"];
    assert_eq!(calls_of("onRoundStart"), 6);
    assert_eq!(calls_of("onTurnStart"), &report["turns"]);
    assert!(
        hooks
            .iter()
            .all(|hook| hook["longest_seconds"].as_f64() <= hook["total_seconds"].as_f64())
    );
}

#[test]
fn a_battle_warns_of_an_async_hook() {
    let dir = TestDir::new();
    dir.write("bot.js", "class { async onTurnStart() { return [1, 1] } }");
    for games in ["1", "2"] {
        let run = dir.feed(
            &["battle", "zone", "bot.js", "random", "--games", games],
            "",
        );
        assert!(run.err.contains("onTurnStart is async"), "{}", run.err);
    }
}

#[test]
fn other_kinds_of_javascript_get_advice() {
    let dir = TestDir::new();
    for (source, advice) in [
        (
            "import { pick } from './pick.js';\nclass {}",
            "A bot is one file",
        ),
        ("const fs = require('fs');\nclass {}", "A bot is one file"),
        ("export function onTurnStart() {}", "Keep only one export"),
        ("class Bot {}\nexport { Bot };", "Keep only one export"),
        (
            "export default class {\n  onTurnStart(data: Turn) {}\n}",
            "TypeScript",
        ),
        ("const format = new Intl.NumberFormat();", "no Intl"),
    ] {
        dir.write("bot.js", source);
        dir.refuses(&["bots", "check", "zone", "bot.js"], 1, advice);
    }
}

#[test]
fn a_saved_bot_called_boss_still_means_that_bot() {
    let dir = TestDir::new();
    dir.write("bots/zone/boss.js", "class { player_name = 'Mine' }");
    let first_player =
        |kind| dir.json(&["battle", kind, "boss", "random", "--rounds", "1"])["players"][0].take();
    assert_eq!(first_player("zone"), "Mine");
    assert_eq!(first_player("digits"), "boss");
}

#[test]
fn people_play_under_their_names_and_are_told_the_whole_rules() {
    let arguments = ["battle", "digits", "human:미나", "human:Joon"];
    let run = TestDir::new().feed(&arguments, "012\n345\n345\n012\n");
    assert!(run.out.contains("the larger secret wins"), "{}", run.out);
    assert!(run.out.contains("미나, choose a secret"), "{}", run.out);
    assert!(run.out.contains("Joon wins, 1 round to 0."), "{}", run.out);
}

#[test]
fn new_bots_are_listed_pass_their_check_and_are_never_overwritten() {
    let dir = TestDir::new();
    for kind in ["zone", "digits"] {
        dir.ok(&["bots", "new", kind, "내 봇"]);
        let output = dir.ok(&["bots", "check", kind, "내 봇"]);
        assert!(output.starts_with("내 봇 is fine"), "{output}");
        dir.refuses(&["bots", "new", kind, "내 봇"], 1, "already");
    }
    let list = dir.json(&["bots", "list"]);
    assert_eq!(list["bots"].as_array().unwrap().len(), 2);
}

#[test]
fn a_new_bot_cannot_have_a_reserved_or_unsafe_name() {
    let dir = TestDir::new();
    dir.refuses(&["bots", "new", "zone", "level1.js"], 1, "built-in");
    for name in ["../up", "CON"] {
        dir.refuses(&["bots", "new", "zone", name], 1, "cannot name");
    }
}

#[test]
fn threads_change_nothing_and_a_record_replays() {
    let dir = TestDir::new();
    dir.ok(&["bots", "new", "digits", "mine"]);
    let battle_with = |flags: &[&str]| {
        let mut arguments = vec!["battle", "digits", "mine", "level2"];
        arguments.extend(["--seed", "5", "--rounds", "3"]);
        arguments.extend(flags);
        dir.json(&arguments)
    };

    let on_one_thread = battle_with(&["--games", "9", "--threads", "1"]);
    let on_four_threads = battle_with(&["--games", "9", "--threads", "4"]);
    assert_eq!(on_one_thread, on_four_threads);

    let recorded = battle_with(&["--record", "battle.json"]);
    assert_eq!(recorded, dir.json(&["replay", "battle.json"]));
}

#[test]
fn a_game_that_is_left_is_recorded_as_far_as_it_went_with_no_result() {
    let dir = TestDir::new();
    let arguments = ["battle", "zone", "human", "level1", "--record", "left.json"];
    let run = dir.feed(&arguments, "5\n5\n");
    assert_eq!(run.code, Some(1));

    let report = dir.json(&["replay", "left.json"]);
    assert_eq!(report["turns"], 2);
    assert_eq!(report["games"], json!({ "wins": [0, 0], "draws": 0 }));
}

#[test]
fn a_person_plays_in_lines_and_sees_the_log_only_afterwards() {
    let dir = TestDir::new();
    dir.write(
        "loud.js",
        "function onRoundStart() { printLog('mine is 987'); return 987 } onTurnStart = () => 345",
    );
    // The person gives an invalid secret and a valid one, guesses, asks for a hint, and wins.
    let typed = "112\n012\n978\nh\n987\n";
    let run = dir.feed(&["battle", "digits", "human", "loud.js"], typed);

    let expected_in_order = [
        "must differ",
        "978: 1S 2B",
        "Hint: ",
        "human wins, first to three",
        "mine is 987",
    ];
    let places = expected_in_order.map(|text| run.out.find(text).unwrap());
    assert!(places.is_sorted(), "{}", run.out);
}

#[test]
fn a_home_run_is_told_in_whole_sentences() {
    let dir = TestDir::new();
    dir.write("centre.js", "class { onTurnStart() { return [1, 1] } }");
    let run = dir.feed(&["battle", "zone", "human:Mina", "centre.js"], "5\n");
    assert!(
        run.out.contains("Mina swings at 5. Home run!\n"),
        "{}",
        run.out
    );
}
