//! Two real processes on loopback, and callers who are not the guest.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Stdio};

use serde_json::{Value, json};

use crate::test_dir::TestDir;

struct Host {
    child: Child,
    address: String,
    _notes: BufReader<ChildStderr>,
}

impl Host {
    fn start(dir: &TestDir, arguments: &[&str]) -> Host {
        let arguments = [
            &["host"],
            arguments,
            &[
                "--listen",
                "127.0.0.1:0",
                "--code",
                "sesame",
                "--seed",
                "4",
                "--json",
            ],
        ]
        .concat();
        let mut child = dir
            .command(&arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut notes = BufReader::new(child.stderr.take().unwrap());
        let first = notes.by_ref().lines().next().unwrap().unwrap();
        Host {
            child,
            address: first.rsplit(' ').next().unwrap().into(),
            _notes: notes,
        }
    }

    fn report(mut self) -> Value {
        serde_json::from_reader(BufReader::new(self.child.stdout.take().unwrap())).unwrap()
    }

    fn joined_by(&self, dir: &TestDir, player: &str) -> Value {
        dir.json(&[
            "join",
            &self.address,
            player,
            "--code",
            "SESAME",
            "--seed",
            "4",
        ])
    }

    /// Sends `lines`, and returns the connection with the host's messages, pings left out.
    fn call(&self, lines: &str) -> (TcpStream, impl Iterator<Item = Value> + use<>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(lines.as_bytes()).unwrap();
        let messages = BufReader::new(stream.try_clone().unwrap())
            .lines()
            .map(|line| serde_json::from_str(&line.unwrap()).unwrap());
        (
            stream,
            messages.filter(|message: &Value| message["type"] != "ping"),
        )
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).unwrap();
    }
}

const GREETING: &str = concat!(
    r#"{"type":"hello","protocol":1,"code":"sesame"}"#,
    "\n",
    r#"{"type":"ready","name":"Guest","human":false}"#,
    "\n",
    r#"{"type":"answer","answer":{"number":"123"}}"#,
    "\n",
);

#[test]
fn an_online_game_is_the_local_one_with_each_side_s_own_log() {
    for kind in ["zone", "digits"] {
        let dir = TestDir::new();
        dir.ok(&["bots", "new", kind, "mine"]);
        let mut local = dir.json(&[
            "battle", kind, "mine", "mine", "--seed", "4", "--rounds", "2",
        ]);
        let log = local["log"].take();
        let host = Host::start(&dir, &[kind, "mine", "--rounds", "2"]);
        let guest = host.joined_by(&dir, "mine");
        for (player, mut report) in [host.report(), guest].into_iter().enumerate() {
            let own: Vec<_> = log
                .as_array()
                .unwrap()
                .iter()
                .filter(|line| line["player"] == player)
                .collect();
            assert_eq!(report["log"].take(), json!(own));
            assert_eq!(report, local);
        }
    }
}

#[test]
fn strangers_are_told_why_and_do_not_keep_the_guest_out() {
    let dir = TestDir::new();
    let host = Host::start(&dir, &["digits", "level2"]);
    let _silent: Vec<_> = (0..100).map(|_| host.call("")).collect();
    for (line, reason) in [
        ("GET / HTTP/1.1\r\n\r\n", "malformed"),
        (&"x".repeat(5000), "oversized"),
        ("{\"type\":\"hello\",\"protocol\":2}\n", "version"),
    ] {
        assert_eq!(
            host.call(line).1.next().unwrap(),
            json!({ "type": "refused", "reason": reason, "protocol": 1 })
        );
    }
    dir.refuses(
        &["join", &host.address, "random", "--code", "guess"],
        1,
        "wrong code",
    );
    dir.refuses(
        &["join", &host.address, "nobody", "--code", "sesame"],
        1,
        "neither a player nor a file",
    );
    assert_eq!(
        host.joined_by(&dir, "random")["games"]["wins"],
        json!([1, 0])
    );
}

#[test]
fn the_guest_is_not_sent_the_secret_and_its_leaving_ends_the_game() {
    let dir = TestDir::new();
    dir.write(
        "bot.js",
        "function onRoundStart() { printLog('private'); return 987 } onTurnStart = () => 456",
    );
    let host = Host::start(&dir, &["digits", "bot.js"]);
    let (stream, messages) =
        host.call(&format!("{GREETING}{}\n", GREETING.lines().last().unwrap()));
    let sent: String = messages
        .take(4)
        .map(|message| message.to_string())
        .collect();
    assert!(
        sent.contains(r#""secrets":[null,"123"]"#)
            && sent.contains("456")
            && !sent.contains("987")
            && !sent.contains("private"),
        "{sent}"
    );
    drop(stream);
    let report = host.report();
    assert_eq!(
        [
            &report["turns"],
            &report["games"]["wins"],
            &report["faults"][0]["kind"]
        ],
        [&json!(1), &json!([1, 0]), &json!("disconnected")]
    );
}

#[test]
fn nonsense_in_mid_game_is_a_forfeit() {
    let host = Host::start(&TestDir::new(), &["digits", "level1"]);
    let _guest = host.call(&format!("{GREETING}{{\"type\":\"start\",\"rounds\":1}}\n"));
    assert_eq!(host.report()["faults"][0]["kind"], "protocol");
}

#[test]
fn a_side_that_was_given_up_on_does_not_claim_the_win() {
    let host = Host::start(&TestDir::new(), &["digits", "level1"]);
    let _guest = host.call(&format!(
        "{GREETING}{{\"type\":\"end\",\"forfeit\":null,\"you_stalled\":true}}\n"
    ));
    let report = host.report();
    assert_eq!(
        [&report["faults"][0]["kind"], &report["games"]["wins"]],
        [&json!("stalled"), &json!([0, 1])]
    );
}

#[test]
fn a_forfeit_reaches_the_other_side_without_the_script_s_text() {
    for hook in ["onTurnStart", "onRoundEnd", "onGameEnd"] {
        let dir = TestDir::new();
        dir.write(
            "bot.js",
            format!("class {{ {hook}() {{ mySecretPlan() }} }}"),
        );
        let host = Host::start(&dir, &["zone", "level2", "--rounds", "1"]);
        let (guest, host) = (host.joined_by(&dir, "bot.js"), host.report());
        assert_eq!(
            [&host["games"], &host["turns"], &host["faults"][0]["hook"]],
            [&guest["games"], &guest["turns"], &json!(hook)]
        );
        assert!(
            guest.to_string().contains("mySecretPlan")
                && !host.to_string().contains("mySecretPlan")
        );
    }
}

#[test]
fn of_two_faults_the_earlier_decides() {
    let dir = TestDir::new();
    dir.write("early.js", "class { onGameStart() { oops() } }");
    dir.write("late.js", "class { onTurnStart() { oops() } }");
    let host = Host::start(&dir, &["zone", "early.js"]);
    let guest = host.joined_by(&dir, "late.js");
    assert_eq!(
        [&guest["games"]["wins"], &host.report()["games"]["wins"]],
        [&json!([0, 1]); 2]
    );
}

#[cfg(unix)]
#[test]
fn two_people_play_on_screen_with_a_clock_until_one_leaves() {
    use crate::window::Window;
    let dir = TestDir::new();
    let mut host = Window::open(
        &dir,
        &[
            "host",
            "digits",
            "human",
            "--listen",
            "127.0.0.1:0",
            "--code",
            "sesame",
        ],
    );
    let screen = host.shows("ssh -L").parser.screen().contents();
    let address = screen
        .split_whitespace()
        .find(|word| word.starts_with("127.0.0.1:"))
        .unwrap();
    let mut guest = Window::open(&dir, &[]);
    guest
        .shows("Play ball")
        .send(&format!("8  \t\t\x15{address}\tsesame\r"))
        .shows("s left")
        .send("987\r");
    host.shows("choose a secret")
        .send("123\r")
        .shows("guess three")
        .shows("Secret ???");
    assert!(!host.parser.screen().contents().contains("Secret 987"));
    guest.shows("guess three").send("\x03").exit_code();
    host.shows("Player1 wins by forfeit")
        .shows("the connection was closed");
}
