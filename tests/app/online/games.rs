//! Games between a real host and a real guest.

use serde_json::{Value, json};

use super::host::{Host, SEED};
use crate::test_dir::TestDir;

/// Returns the entries of a report's log that one player printed.
fn entries_of(log: &Value, player: usize) -> Value {
    let entries = log.as_array().unwrap();
    entries
        .iter()
        .filter(|entry| entry["player"] == player)
        .cloned()
        .collect()
}

#[test]
fn an_online_game_is_the_local_one_with_each_side_s_own_log() {
    for kind in ["zone", "digits"] {
        let dir = TestDir::new();
        dir.ok(&["bots", "new", kind, "mine"]);
        let mut local = dir.json(&[
            "battle", kind, "mine", "mine", "--seed", SEED, "--rounds", "2",
        ]);
        let whole_log = local["log"].take();

        let host = Host::start(&dir, &[kind, "mine", "--rounds", "2"]);
        let guest_report = host.play_guest(&dir, "mine");
        let reports = [host.report(), guest_report];
        for (player, mut report) in reports.into_iter().enumerate() {
            assert_eq!(report["log"].take(), entries_of(&whole_log, player));
            assert_eq!(report, local);
        }
    }
}

#[test]
fn a_forfeit_reaches_the_other_side_without_the_script_s_text() {
    for hook in ["onTurnStart", "onRoundEnd", "onGameEnd"] {
        let dir = TestDir::new();
        let source = format!("class {{ {hook}() {{ mySecretPlan() }} }}");
        dir.write("bot.js", source);
        let host = Host::start(&dir, &["zone", "level2", "--rounds", "1"]);
        let guest_report = host.play_guest(&dir, "bot.js");
        let host_report = host.report();

        assert_eq!(host_report["games"], guest_report["games"]);
        assert_eq!(host_report["turns"], guest_report["turns"]);
        assert_eq!(host_report["faults"][0]["hook"], hook);
        assert!(guest_report.to_string().contains("mySecretPlan"));
        assert!(!host_report.to_string().contains("mySecretPlan"));
    }
}

#[test]
fn of_two_faults_the_earlier_decides() {
    let dir = TestDir::new();
    dir.write("early.js", "class { onGameStart() { oops() } }");
    dir.write("late.js", "class { onTurnStart() { oops() } }");
    let host = Host::start(&dir, &["zone", "early.js"]);
    let guest_report = host.play_guest(&dir, "late.js");

    assert_eq!(guest_report["games"]["wins"], json!([0, 1]));
    assert_eq!(host.report()["games"]["wins"], json!([0, 1]));
}

/// A host starts its script's worker when the guest arrives, which may be long after its launch.
#[cfg(target_os = "linux")]
#[test]
fn a_host_whose_program_is_replaced_while_it_waits_still_runs_its_script() {
    use std::fs;
    use std::process::Command;

    use crate::test_dir::BINARY;

    // A hard link must be on the same disk as the binary. A copy would not do, since a file that
    // has just been written can be too busy to run while other tests start processes.
    let install_dir = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let installed = install_dir.path().join("dugout");
    fs::hard_link(BINARY, &installed).unwrap();

    let dir = TestDir::new();
    dir.ok(&["bots", "new", "digits", "mine"]);
    let mut dugout = Command::new(&installed);
    dugout.envs(dir.environment()).current_dir(dir.root());
    let host = Host::start_program(dugout, &["digits", "mine", "--rounds", "1"]);

    fs::remove_file(&installed).unwrap();
    fs::write(&installed, "another version").unwrap();

    let guest_report = host.play_guest(&dir, "random");
    assert_eq!(guest_report["faults"], json!([]));
    assert_eq!(host.report()["games"], guest_report["games"]);
}
