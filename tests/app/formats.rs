//! What format version 1 stored must open, whole, in every release. Never edit these fixtures.
//!
//! Their settings choose Korean, so that is the language of the messages here.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::test_dir::{TestDir, fixture};

/// Goes on with the league whose state is stored.
const RESUME_LEAGUE: &[&str] = &[
    "league",
    "zone",
    "broken",
    "random",
    "--games",
    "2",
    "--state",
    "league.json",
];

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// Returns a copy of a config directory that the first release wrote.
fn version_1() -> TestDir {
    let dir = TestDir::new();
    copy_folder(Path::new(&fixture("v1")), dir.root());
    dir
}

/// Marks one file as written in a later `version`, and returns its new text.
fn raise_version(dir: &TestDir, file: &str, version: u64) -> String {
    let later = format!(r#""version": {version}"#);
    let text = dir.read(file).replace(r#""version": 1"#, &later);
    dir.write(file, &text);
    text
}

#[test]
fn teams_open() {
    let dir = version_1();
    assert_eq!(dir.ok(&["teams", "list"]), "Harbor Gulls\n한강 수달즈\n");
    let gulls = dir.json(&["teams", "export", "harbor gulls"]);
    assert_eq!(gulls["batters"][0]["average"], 0.312);
}

#[test]
fn a_team_of_version_2_opens_and_is_written_as_it_was() {
    let dir = version_1();
    let text = fs::read_to_string(fixture("v2/herons.json")).unwrap();
    dir.write("teams/herons.json", &text);
    assert_eq!(dir.ok(&["teams", "export", "night herons"]), text);
}

#[test]
fn the_settings_give_the_language_and_the_last_teams() {
    let game = version_1().ok(&["play"]);
    assert!(game.contains("1회초: Harbor Gulls 공격."), "{game}");
}

#[test]
fn a_game_s_record_replays_as_its_seed_plays() {
    let dir = version_1();
    let played = dir.json(&["play", "--seed", "7", "--innings", "2"]);
    assert_eq!(dir.json(&["replay", "game.json"]), played);
}

#[test]
fn a_record_of_the_real_rules_opens() {
    let game = version_1().json(&["replay", &fixture("v2/real-game.json")]);
    assert_eq!(game["rules"], "real");
    assert_eq!(game["away"]["batting"][0]["name"], "Marsh Wader");
    assert_eq!(game["away"]["runs"], 5);
    assert_eq!(game["home"]["runs"], 4);
}

#[test]
fn a_later_record_of_the_real_rules_is_refused_and_not_replaced() {
    let dir = version_1();
    let text = fs::read_to_string(fixture("v2/real-game.json")).unwrap();
    let later = text.replace(r#""version": 2"#, r#""version": 3"#);
    dir.write("later.json", &later);
    dir.refuses(&["replay", "later.json"], 1, "형식 버전 3");
    dir.refuses(&["play", "--record", "later.json"], 1, "형식 버전 3");
    assert_eq!(dir.read("later.json"), later);
}

#[test]
fn a_scoresheet_opens() {
    let game = version_1().json(&["replay", &fixture("v2/game.score")]);
    assert_eq!(game["away"]["batting"][1]["name"], "한강 수달");
    assert_eq!(game["home"]["pitching"][1]["name"], "Grey Ear");
    assert_eq!([&game["away"]["runs"], &game["home"]["runs"]], [2, 1]);
}

#[test]
fn a_team_of_version_2_is_not_taken_for_a_later_record() {
    let replay = ["replay", &fixture("v2/herons.json")];
    version_1().refuses(&replay, 1, "경기 기록 파일이 아닙니다");
}

#[test]
fn battle_records_open() {
    let dir = version_1();
    let digits = dir.json(&["replay", "digits.json"]);
    assert_eq!(digits["rounds"]["wins"], json!([0, 2]));
    assert_eq!(digits["faults"][0]["kind"], "invalid");
    assert_eq!(digits["log"][0]["text"], "안녕");

    let zone = dir.json(&["replay", "zone.json"]);
    assert_eq!(zone["faults"][0]["line"], 1);
}

#[test]
fn a_league_s_state_opens() {
    let league = version_1().json(RESUME_LEAGUE);
    assert_eq!(league["seed"], 7);
    assert_eq!(league["standings"][1]["losses"], 2);
}

#[test]
fn a_league_s_state_of_version_2_goes_on_with_its_late_entrant() {
    let dir = TestDir::new();
    fs::copy(fixture("v2/league.json"), dir.root().join("league.json")).unwrap();
    let league = dir.json(&["league", "--state", "league.json"]);
    assert_eq!(league["games"], 12);
    assert_eq!(league["standings"][2]["file"], "broken.js");
    assert_eq!(league["standings"][2]["losses"], 8);
}

/// A stored file, and a command that reads it.
struct FileAndReader {
    file: &'static str,
    /// Each kind of file has versions of its own.
    first_unknown_version: u64,
    command: &'static [&'static str],
}

const EVERY_KIND: [FileAndReader; 5] = [
    FileAndReader {
        file: "teams/otters.json",
        first_unknown_version: 3,
        command: &["teams", "show", "한강 수달즈"],
    },
    FileAndReader {
        file: "game.json",
        first_unknown_version: 2,
        command: &["replay", "game.json"],
    },
    FileAndReader {
        file: "zone.json",
        first_unknown_version: 3,
        command: &["replay", "zone.json"],
    },
    FileAndReader {
        file: "digits.json",
        first_unknown_version: 3,
        command: &["replay", "digits.json"],
    },
    FileAndReader {
        file: "league.json",
        first_unknown_version: 3,
        command: RESUME_LEAGUE,
    },
];

#[test]
fn a_later_version_is_refused_and_left_alone_while_the_other_files_open() {
    for later in &EVERY_KIND {
        let dir = version_1();
        let text = raise_version(&dir, later.file, later.first_unknown_version);
        let reason = format!("형식 버전 {}", later.first_unknown_version);
        for kind in &EVERY_KIND {
            if kind.file == later.file {
                dir.refuses(kind.command, 1, &reason);
            } else {
                dir.json(kind.command);
            }
        }
        assert_eq!(dir.read(later.file), text);
    }
}

#[test]
fn settings_of_a_later_version_are_passed_over_and_left_alone() {
    let dir = version_1();
    let text = raise_version(&dir, "settings.json", 2);
    let run = dir.feed(&["play", "한강 수달즈", "Harbor Gulls", "--json"], "");
    assert_eq!(run.code, Some(0));
    assert!(run.err.contains("format version 2"), "{}", run.err);
    assert_eq!(dir.read("settings.json"), text);
}

/// The files that only the full screen reads.
#[cfg(unix)]
mod full_screen {
    use super::{raise_version, version_1};
    use crate::window::Window;

    // The keys of the home screen.
    const CONTINUE: &str = "c";
    const TEAMS: &str = "1";
    const HISTORY: &str = "7";

    #[test]
    fn the_unfinished_game_opens_where_it_was_left() {
        let dir = version_1();
        let mut window = Window::open(&dir, &[]);
        window.shows("이어 하기").send(CONTINUE);
        window.shows("2회말").shows("건너뜀");
        window.send("q").shows("팀 편집");
    }

    #[test]
    fn the_history_opens() {
        let dir = version_1();
        let mut window = Window::open(&dir, &[]);
        window.shows("팀 편집").send(HISTORY).shows("1-0-0");
        window.send("q").shows("팀 편집");
    }

    #[test]
    fn the_draft_opens() {
        let dir = version_1();
        let mut window = Window::open(&dir, &[]);
        window.shows("팀 편집").send(TEAMS);
        window.shows("Herons").shows("작성 중");
    }

    #[test]
    fn a_draft_of_a_later_version_is_listed_as_a_file_and_left_alone() {
        let dir = version_1();
        let draft = "drafts/1798177432823-dfc7fd89.json";
        let text = raise_version(&dir, draft, 3);
        let mut window = Window::open(&dir, &[]);
        window.shows("팀 편집").send(TEAMS).shows("1798177432823");
        assert_eq!(dir.read(draft), text);
    }
}
