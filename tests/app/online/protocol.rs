//! What a host does with callers who send it messages by hand, and a guest with such a host.

use std::io::Write;
use std::net::TcpListener;
use std::thread;

use serde_json::json;

use super::host::{CODE, Caller, Host};
use crate::test_dir::TestDir;

const HELLO: &str = r#"{"type":"hello","protocol":1,"code":"sesame"}"#;
const READY: &str = r#"{"type":"ready","name":"Guest","human":false}"#;
/// A digits answer. The first in a round is the secret, and the others are guesses.
const ANSWER_123: &str = r#"{"type":"answer","answer":{"number":"123"}}"#;

#[test]
fn strangers_are_told_why_and_do_not_keep_the_guest_out() {
    let dir = TestDir::new();
    let host = Host::start(&dir, &["digits", "level2"]);
    let _silent_callers: Vec<Caller> = (0..100).map(|_| host.call(&[])).collect();

    let too_long = "x".repeat(5000);
    for (line, reason) in [
        ("GET / HTTP/1.1\r\n\r", "malformed"),
        (&too_long, "oversized"),
        (r#"{"type":"hello","protocol":2}"#, "version"),
    ] {
        let refusal = json!({ "type": "refused", "reason": reason, "protocol": 1 });
        assert_eq!(host.call(&[line]).receive(), refusal);
    }
    let with_wrong_code = ["join", &host.address, "random", "--code", "guess"];
    dir.refuses(&with_wrong_code, 1, "wrong code");
    let with_unknown_player = ["join", &host.address, "nobody", "--code", CODE];
    dir.refuses(&with_unknown_player, 1, "neither a player nor a file");

    let guest_report = host.play_guest(&dir, "random");
    assert_eq!(guest_report["games"]["wins"], json!([1, 0]));
}

#[test]
fn the_guest_is_not_sent_the_secret_and_its_leaving_ends_the_game() {
    let dir = TestDir::new();
    dir.write(
        "bot.js",
        "function onRoundStart() { printLog('private'); return 987 } onTurnStart = () => 456",
    );
    let host = Host::start(&dir, &["digits", "bot.js"]);
    let mut guest = host.call(&[HELLO, READY, ANSWER_123, ANSWER_123]);

    let mut received = String::new();
    for expected_type in ["offer", "start", "turn", "turn"] {
        let message = guest.receive();
        assert_eq!(message["type"], expected_type);
        received.push_str(&message.to_string());
    }
    assert!(received.contains(r#""secrets":[null,"123"]"#), "{received}");
    assert!(received.contains("456"), "{received}");
    assert!(!received.contains("987"), "{received}");
    assert!(!received.contains("private"), "{received}");

    drop(guest);
    let report = host.report();
    assert_eq!(report["turns"], 1);
    assert_eq!(report["games"]["wins"], json!([1, 0]));
    assert_eq!(report["faults"][0]["kind"], "disconnected");
}

#[test]
fn nonsense_in_mid_game_is_a_forfeit() {
    let dir = TestDir::new();
    let host = Host::start(&dir, &["digits", "level1"]);
    let only_for_hosts = r#"{"type":"start","rounds":1}"#;
    let _guest = host.call(&[HELLO, READY, ANSWER_123, only_for_hosts]);
    assert_eq!(host.report()["faults"][0]["kind"], "protocol");
}

#[test]
fn a_side_that_was_given_up_on_does_not_claim_the_win() {
    let dir = TestDir::new();
    let host = Host::start(&dir, &["digits", "level1"]);
    let giving_up = r#"{"type":"end","forfeit":null,"you_stalled":true}"#;
    let _guest = host.call(&[HELLO, READY, ANSWER_123, giving_up]);

    let report = host.report();
    assert_eq!(report["faults"][0]["kind"], "stalled");
    assert_eq!(report["games"]["wins"], json!([0, 1]));
}

#[test]
fn a_guest_refuses_a_turn_that_has_another_answer_than_its_own() {
    let dir = TestDir::new();
    dir.write("bot.js", "class { onTurnStart() { return [0, 0] } }");
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let host = thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        for line in [
            r#"{"type":"offer","game":"zone","name":"Host","human":false}"#,
            r#"{"type":"start","rounds":1}"#,
            r#"{"type":"turn","turn":{"pitch":{"choices":[4,4],"drifted":false}}}"#,
        ] {
            writeln!(socket, "{line}").unwrap();
        }
        socket
    });

    let report = dir.json(&["join", &address, "bot.js", "--code", CODE]);
    assert_eq!(report["turns"], 0);
    assert_eq!(report["faults"][0]["kind"], "protocol");
    host.join().unwrap();
}
