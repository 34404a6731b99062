//! JavaScript bots: what they are given, the habits that must keep working, and their limits.

use serde_json::{Value, json};

use crate::test_dir::TestDir;

/// One round of `source` against `opponent`, which may be a script too.
fn duel(kind: &str, source: &str, opponent: &str, more: &[&str]) -> Value {
    let dir = TestDir::new();
    dir.write("a.js", source);
    dir.write("b.js", opponent);
    let second = if opponent.contains('{') {
        "b.js"
    } else {
        opponent
    };
    dir.json(
        &[
            &[
                "battle", kind, "a.js", second, "--seed", "1", "--rounds", "1",
            ],
            more,
        ]
        .concat(),
    )
}

fn log_of(report: &Value, player: u8) -> Vec<&str> {
    let lines = report["log"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|line| line["player"] == player);
    lines.map(|line| line["text"].as_str().unwrap()).collect()
}

const TELLS: &str = "const tell = (hook) => (data) => printLog(hook + ' ' + JSON.stringify(data));";

#[test]
fn zone_hooks_get_what_the_rules_say_in_order() {
    let source = format!(
        "{TELLS} class {{ onGameStart() {{ printLog(this.player_name) }} onRoundStart = tell('round');
        onTurnStart(data) {{ tell('start')(data); return [1, 0] }}
        onTurnEnd = tell('end'); onRoundEnd = tell('over'); onGameEnd = tell('done') }}"
    );
    let report = duel(
        "zone",
        &source,
        "class { onTurnStart(data) { return data.is_offence ? null : ['1', '1'] } }",
        &[],
    );
    let log = log_of(&report, 0);
    let against = report["runs"][1].clone();
    assert_eq!(
        [&log[..4], &log[log.len() - 2..]].concat(),
        [
            "Player1",
            "round undefined",
            r#"start {"inning":1,"is_offence":true,"ball_count":{"s":0,"b":0,"o":0},"score":{"me":0,"op":0},"runner":0}"#,
            r#"end {"is_offence":true,"choice":{"me":[1,0],"op":[1,1]},"result":2,"ball_count":{"s":0,"b":0,"o":0},"score":{"me":0,"op":0},"runner":1}"#,
            &format!(
                r#"over {{"win":1,"score":{{"me":891,"op":{against}}},"wincnt":1,"losecnt":0}}"#
            ),
            r#"done {"win":1}"#,
        ]
    );
}

#[test]
fn digits_hooks_get_strings_and_may_return_numbers_or_arrays() {
    let source = format!(
        "{TELLS} let onRoundStart = () => 12, onTurnEnd = tell('end'), onRoundEnd = tell('over');
        function onTurnStart() {{ turns = (globalThis.turns | 0) + 1; return turns < 2 ? [9, '7', 8] : '987' }}"
    );
    let report = duel(
        "digits",
        &source,
        "function onRoundStart() { return '987' } const onTurnStart = () => 345",
        &[],
    );
    assert_eq!(
        log_of(&report, 0),
        [
            r#"end {"result":[1,2],"opponentchoice":"345"}"#,
            r#"end {"result":[3,0],"opponentchoice":"345"}"#,
            r#"over {"win":1,"wincnt":1,"losecnt":0,"opponent_number":"987"}"#,
        ]
    );
    assert_eq!((&report["turns"], report.get("runs")), (&json!(2), None));
}

#[test]
fn every_way_of_writing_the_class_plays_the_same() {
    let body = "{ player_name = 'Ace'; onTurnStart() { return aim() } }";
    let aim = "function aim() { return [1, 1] }";
    let plain = duel("zone", &format!("class {body}\n{aim}"), "random", &[]);
    for source in [
        format!(
            "\u{feff}// a class {{ in a comment\r\nconst s = 'class {{'; {aim}\r\nclass\r\n{body};"
        ),
        format!(
            "class Helper {{ onTurnStart() {{}} }} class Player1 {body} class After {{}} {aim}"
        ),
        format!("class Base {body} class Bot extends Base {{}} {aim}"),
        format!("const Bot = class {body}; {aim}"),
        format!("{aim} (class {body})"),
        format!("var player_name = 'Ace', onTurnStart = () => aim(); class Helper {{}} {aim}"),
    ] {
        assert_eq!(duel("zone", &source, "random", &[]), plain, "{source}");
    }
    assert_eq!(
        (&plain["players"], &plain["faults"]),
        (&json!(["Ace", "random"]), &json!([]))
    );
}

#[test]
fn a_script_has_fresh_arguments_a_seeded_world_and_no_way_out() {
    let source = "class { onTurnStart(data) { this.first ??= data; this.turns = (this.turns | 0) + 1 }
        onGameEnd() { console.log(this.first.inning, [typeof require, typeof std, typeof os, typeof fetch, typeof theirs].join());
        console.log(Math.random(), Date.now(), new Date().getHours(), performance.now(), '\\ud83d') } }";
    let [once, again] = [(); 2].map(|()| {
        duel(
            "zone",
            source,
            "theirs = 1; Math.random = () => 0; class {}",
            &[],
        )
    });
    assert_eq!(
        log_of(&once, 0)[0],
        "1 undefined,undefined,undefined,undefined,undefined"
    );
    assert_eq!(once, again);
}

#[test]
fn a_runaway_script_forfeits_its_game_and_the_others_go_on() {
    for (body, kind, limit) in [
        ("null.x", "exception", "5"),
        ("const f = () => f() + 1; f()", "exception", "5"),
        (
            "for (;;) try { for (;;); } finally { continue }",
            "timeout",
            "0.05",
        ),
        (
            "const f = () => Promise.resolve().then(f); f()",
            "timeout",
            "0.05",
        ),
        ("Array(4e9).join('')", "timeout", "0.05"),
        (
            "const all = []; for (;;) try { all.push(new ArrayBuffer(1 << 24)) } catch {}",
            "memory",
            "60",
        ),
    ] {
        let source = format!("class {{\n onTurnEnd() {{ {body} }} }}");
        let report = duel(
            "zone",
            &source,
            "level1",
            &["--games", "2", "--time-limit", limit],
        );
        assert_eq!(report["games"]["wins"], json!([0, 2]), "{body}");
        let fault = &report["faults"][1];
        assert_eq!(
            [&fault["player"], &fault["kind"], &fault["hook"]],
            [&json!(0), &json!(kind), &json!("onTurnEnd")],
            "{body}"
        );
    }
}

#[test]
fn a_win_by_forfeit_cannot_be_lost_in_hearing_of_it() {
    let report = duel(
        "zone",
        "class { onTurnStart() { oops() } }",
        "class { onGameEnd() { new ArrayBuffer(1e9) } }",
        &[],
    );
    assert_eq!(report["games"]["wins"], json!([0, 1]));
}

#[test]
fn a_game_that_is_left_is_recorded_as_far_as_it_went_with_no_result() {
    let dir = TestDir::new();
    assert_eq!(
        dir.feed(
            &["battle", "zone", "human", "level1", "--record", "left.json"],
            "5\n5\n"
        )
        .code,
        Some(1)
    );
    let report = dir.json(&["replay", "left.json"]);
    assert_eq!(
        [&report["turns"], &report["games"]],
        [&json!(2), &json!({ "wins": [0, 0], "draws": 0 })]
    );
}

#[test]
fn an_invalid_number_loses_only_its_round() {
    let report = duel(
        "digits",
        "function onRoundStart() { return '112' }",
        "random",
        &[],
    );
    assert_eq!(
        [&report["rounds"]["wins"], &report["forfeits"]],
        [&json!([0, 1]), &json!([0, 0])]
    );
    assert_eq!(
        report["faults"][0]["message"],
        "it returned \"112\", which repeats a digit, and lost the round"
    );
}

#[test]
fn the_log_is_cut_with_a_notice() {
    let report = duel(
        "zone",
        "class { onGameStart() { printLog('가'.repeat(1e6)); for (let i = 0; i < 3e4; i++) printLog(i) } }",
        "random",
        &[],
    );
    let log = log_of(&report, 0);
    assert_eq!((log.len(), log[0].chars().count()), (20_001, 2000));
    assert!(log[20_000].contains("cut"));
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
    dir.write(
        "late.js",
        "class {\n  onRoundEnd() {\n    this.oops();\n  }\n}",
    );
    dir.refuses(
        &["bots", "check", "zone", "late.js"],
        1,
        "late.js:3: in onRoundEnd: TypeError: not a function\n  3 | this.oops();",
    );
    dir.write(
        "mute.js",
        "class { onTurnStart() { console.time(); [1, 1] } }",
    );
    assert!(
        dir.ok(&["bots", "check", "zone", "mute.js"])
            .contains("Is a return missing?")
    );
    dir.write("async.js", "class { async onTurnEnd() { null.x } }");
    assert!(
        dir.ok(&["bots", "check", "zone", "async.js"])
            .contains("onTurnEnd is async")
    );
    dir.write(
        "odd.js",
        "class { onturnEnd() {} onTurnStart() { return [0.5, 1] } }",
    );
    let warnings = dir.ok(&["bots", "check", "zone", "odd.js"]);
    assert!(
        warnings.contains("returned [0.5, 1]") && warnings.contains("but there is onturnEnd"),
        "{warnings}"
    );
}

#[test]
fn new_bots_are_listed_pass_their_check_and_are_never_overwritten() {
    let dir = TestDir::new();
    for kind in ["zone", "digits"] {
        dir.ok(&["bots", "new", kind, "내 봇"]);
        assert!(
            dir.ok(&["bots", "check", kind, "내 봇"])
                .starts_with("내 봇 is fine")
        );
        dir.refuses(&["bots", "new", kind, "내 봇"], 1, "already");
    }
    assert_eq!(
        dir.json(&["bots", "list"])["bots"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    dir.refuses(&["bots", "new", "zone", "level1.js"], 1, "built-in");
    ["../up", "CON"]
        .iter()
        .for_each(|name| dir.refuses(&["bots", "new", "zone", name], 1, "cannot name"));
}

#[test]
fn threads_change_nothing_and_a_record_replays() {
    let dir = TestDir::new();
    dir.ok(&["bots", "new", "digits", "mine"]);
    let battle = |more: &[&str]| {
        dir.json(
            &[
                &[
                    "battle", "digits", "mine", "level2", "--seed", "5", "--rounds", "3",
                ],
                more,
            ]
            .concat(),
        )
    };
    assert_eq!(
        battle(&["--games", "9", "--threads", "1"]),
        battle(&["--games", "9", "--threads", "4"])
    );
    assert_eq!(
        battle(&["--record", "battle.json"]),
        dir.json(&["replay", "battle.json"])
    );
}

#[test]
fn a_person_plays_in_lines_and_sees_the_log_only_afterwards() {
    let dir = TestDir::new();
    dir.write(
        "loud.js",
        "function onRoundStart() { printLog('mine is 987'); return 987 } onTurnStart = () => 345",
    );
    let run = dir.feed(
        &["battle", "digits", "human", "loud.js"],
        "112\n012\n978\nh\n987\n",
    );
    let places = [
        "must differ",
        "978: 1S 2B",
        "Hint: ",
        "human wins, first to three",
        "mine is 987",
    ]
    .map(|text| run.out.find(text).unwrap());
    assert!(places.is_sorted(), "{}", run.out);
}

#[cfg(target_os = "linux")]
mod processes {
    use std::io::{BufRead, BufReader};
    use std::process::{Child, Stdio};

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::process::{Pid, PidfdFlags, Signal, kill_process, pidfd_open};

    use crate::test_dir::TestDir;

    /// The app, the rest of its output, and its worker, once the script is in `slow_part`.
    fn in_mid_hook(
        dir: &TestDir,
        slow_part: &str,
    ) -> (Child, impl Iterator<Item = String> + use<>, Pid) {
        dir.write(
            "slow.js",
            format!("class {{ onGameStart() {{ printLog('here'); {slow_part} }} }}"),
        );
        let arguments = [
            "battle",
            "zone",
            "slow.js",
            "random",
            "--seed",
            "1",
            "--time-limit",
            "600",
        ];
        let mut app = dir
            .command(&arguments)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(app.stdout.take().unwrap())
            .lines()
            .map(Result::unwrap);
        assert_eq!(lines.next().unwrap(), "[Player1] here");
        let threads = std::fs::read_dir(format!("/proc/{}/task", app.id())).unwrap();
        let children: String = threads
            .flat_map(|thread| std::fs::read_to_string(thread.unwrap().path().join("children")))
            .collect();
        (
            app,
            lines,
            Pid::from_raw(children.trim().parse().unwrap()).unwrap(),
        )
    }

    #[test]
    fn no_worker_outlives_a_killed_app() {
        let (mut app, _lines, worker) = in_mid_hook(&TestDir::new(), "for (;;);");
        let exit = pidfd_open(worker, PidfdFlags::empty()).unwrap();
        app.kill().and_then(|()| app.wait()).unwrap();
        assert_eq!(
            poll(
                &mut [PollFd::new(&exit, PollFlags::IN)],
                Some(&Timespec {
                    tv_sec: 30,
                    tv_nsec: 0
                })
            ),
            Ok(1)
        );
    }

    #[test]
    fn a_worker_killed_from_outside_costs_nobody_the_game() {
        let dir = TestDir::new();
        let (mut app, lines, worker) = in_mid_hook(&dir, "for (let i = 0; i < 3e7; i++);");
        kill_process(worker, Signal::KILL).unwrap();
        let undisturbed = dir.ok(&["battle", "zone", "slow.js", "random", "--seed", "1"]);
        assert_eq!(
            lines.collect::<Vec<_>>(),
            undisturbed.lines().skip(1).collect::<Vec<_>>()
        );
        assert!(app.wait().unwrap().success());
    }
}
