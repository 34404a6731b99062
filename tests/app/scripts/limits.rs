//! What becomes of a script that throws, breaks a rule or goes over a limit.

use serde_json::json;

use super::one_round::{Opponent, RANDOM, log_of, play, play_with_flags};

/// Checks that a script whose `onTurnEnd` is `body` forfeits both of two games with `fault_kind`.
#[track_caller]
fn assert_forfeits_each_game(body: &str, fault_kind: &str, time_limit: &str) {
    let source = format!("class {{\n onTurnEnd() {{ {body} }} }}");
    let flags = ["--games", "2", "--time-limit", time_limit];
    let report = play_with_flags("zone", &source, Opponent::Builtin("level1"), &flags);

    assert_eq!(report["games"]["wins"], json!([0, 2]));
    let second_fault = &report["faults"][1];
    assert_eq!(second_fault["player"], 0);
    assert_eq!(second_fault["kind"], fault_kind);
    assert_eq!(second_fault["hook"], "onTurnEnd");
}

#[test]
fn a_script_that_throws_forfeits_its_game_and_the_others_go_on() {
    assert_forfeits_each_game("null.x", "exception", "5");
    assert_forfeits_each_game("const f = () => f() + 1; f()", "exception", "5");
}

#[test]
fn a_script_that_never_returns_forfeits_its_game_and_the_others_go_on() {
    let catches_the_interrupt = "for (;;) try { for (;;); } finally { continue }";
    assert_forfeits_each_game(catches_the_interrupt, "timeout", "0.05");

    let loops_through_promises = "const f = () => Promise.resolve().then(f); f()";
    assert_forfeits_each_game(loops_through_promises, "timeout", "0.05");

    let stays_inside_the_engine = "Array(4e9).join('')";
    assert_forfeits_each_game(stays_inside_the_engine, "timeout", "0.05");
}

#[test]
fn a_script_that_fills_its_memory_forfeits_its_game_and_the_others_go_on() {
    let body = "const all = []; for (;;) try { all.push(new ArrayBuffer(1 << 24)) } catch {}";
    assert_forfeits_each_game(body, "memory", "60");
}

#[test]
fn garbage_does_not_count_towards_the_memory_limit() {
    let holding = |mebibytes: u32| {
        let source = format!(
            "const kept = Array.from({{ length: {mebibytes} }}, () => new ArrayBuffer(1 << 20));
             class {{ onGameStart() {{
                 for (let n = 0; n < 600; n++) {{ const cycle = [new ArrayBuffer(1 << 20)]; cycle.push(cycle) }}
                 kept.push(...Array.from({{ length: 20 }}, () => new ArrayBuffer(1 << 20)));
             }} }}"
        );
        play_with_flags("zone", &source, RANDOM, &["--time-limit", "60"])["faults"].take()
    };
    assert_eq!(holding(230), json!([]));
    assert_eq!(holding(240)[0]["kind"], "memory");
}

#[test]
fn a_win_by_forfeit_cannot_be_lost_in_hearing_of_it() {
    let loser = "class { onTurnStart() { oops() } }";
    let winner = "class { onGameEnd() { new ArrayBuffer(1e9) } }";
    let report = play("zone", loser, Opponent::Script(winner));
    assert_eq!(report["games"]["wins"], json!([0, 1]));
}

#[test]
fn an_invalid_number_loses_only_its_round() {
    let report = play("digits", "function onRoundStart() { return '112' }", RANDOM);
    assert_eq!(report["rounds"]["wins"], json!([0, 1]));
    assert_eq!(report["forfeits"], json!([0, 0]));
    assert_eq!(
        report["faults"][0]["message"],
        "it returned \"112\", which repeats a digit, and lost the round"
    );
}

#[test]
fn the_log_is_cut_with_a_notice() {
    let source = "class {
        onGameStart() {
            printLog('가'.repeat(1e6));
            for (let line = 0; line < 3e4; line++) printLog(line);
        }
    }";
    let report = play("zone", source, RANDOM);
    let log = log_of(&report);
    assert_eq!(log[0].chars().count(), 2000);
    assert_eq!(log.len(), 20_001);
    assert!(log[20_000].contains("cut"));
}
