//! Help, wrong calls, and the ways that a command ends.

use crate::test_dir::{GULLS, TestDir};

#[test]
fn a_wrong_call_exits_with_2_and_says_why_in_both_languages() {
    let dir = TestDir::new();
    dir.refuses(&["play", "--innings", "100"], 2, "1 to 99");
    dir.refuses(&["play", "alone"], 2, "HOME");
    dir.refuses(&[], 2, "needs a terminal");

    let in_korean = ["play", "--innings", "100", "--lang", "ko"];
    dir.refuses(&in_korean, 2, "이닝 수, 1~99");
}

#[test]
fn help_is_in_the_language_of_the_option_or_else_of_the_settings() {
    let dir = TestDir::new();
    let help = dir.ok(&["--lang=ko", "teams", "import", "--help"]);
    assert!(help.contains("예시:"), "{help}");

    dir.write("settings.json", r#"{"language": "ko"}"#);
    assert!(dir.ok(&["--help"]).contains("예시:"));
    assert!(dir.ok(&["--help", "--lang", "en"]).contains("Examples:"));
}

#[test]
fn a_folder_given_as_a_file_is_called_a_folder() {
    let dir = TestDir::new();
    std::fs::create_dir(dir.root().join("papers")).unwrap();
    let commands: [&[&str]; 5] = [
        &["teams", "import", "papers"],
        &["teams", "import", GULLS, "--people", "papers"],
        &["odds", "papers", GULLS],
        &["replay", "papers"],
        &["play", "--record", "papers"],
    ];
    for arguments in commands {
        dir.refuses(arguments, 1, "it is a folder");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let dir = TestDir::new();
    let commands: [&[&str]; 6] = [
        &["play", "--innings", "99", "--json"],
        &["play"],
        &["teams", "export", GULLS],
        &["completions", "bash"],
        &["--help"],
        &["--version"],
    ];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = dir.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{arguments:?}");
        assert_eq!(output.status.code(), Some(0), "{arguments:?}");
    }
}

#[test]
fn names_that_lack_their_quotes_get_a_hint() {
    let call = ["odds", "1927", "Yankees", "2001", "Mariners"];
    TestDir::new().refuses(&call, 2, "A name with a space needs quotes");
}
