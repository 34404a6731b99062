//! Keys and pastes, as they come from a terminal.

use super::keys::{ALT_D, CTRL_C, CTRL_L, DOWN, ENTER, ESC, PASTE_START, pasted};
use crate::test_dir::TestDir;
use crate::window::Window;

const PASTE_WAS_IGNORED: &str = "Pasted text was ignored";

/// Opens the list of teams, and chooses the first sample team, the Copper Foxes.
fn open_team_list(dir: &TestDir) -> Window {
    let mut window = Window::open(dir, &[]);
    window.shows("Play ball");
    window.send("1").shows("New team");
    window.send(DOWN).shows("Rusty Dash");
    window
}

/// Opens the form of the Copper Foxes.
fn open_form(dir: &TestDir) -> Window {
    let mut window = open_team_list(dir);
    window.send(ENTER).shows("Esc done");
    // The cursor appears once the form takes typing.
    window.until("the cursor", |screen| !screen.hide_cursor());
    window
}

fn open_empty_form(dir: &TestDir) -> Window {
    let mut window = Window::open(dir, &[]);
    window.shows("Play ball");
    window.send("1").shows("New team");
    window.send(ENTER).shows("Batter");
    window
}

/// Quits, and returns whether the Copper Foxes are still saved.
fn team_survives(dir: &TestDir, mut window: Window) -> bool {
    assert_eq!(window.send(CTRL_C).exit_code(), 0);
    dir.ok(&["teams", "list"]).contains("Copper Foxes")
}

#[test]
fn d_and_then_y_deletes_a_team() {
    let dir = TestDir::new();
    let mut window = open_team_list(&dir);
    window.send("d").shows("Delete Copper Foxes?");
    window.send("y").shows("Deleted Copper Foxes");
    assert!(!team_survives(&dir, window));
}

#[test]
fn an_unmarked_paste_on_the_team_list_deletes_nothing() {
    for text in ["Addy", "Dylan", &format!("d{CTRL_L}ylan")] {
        let dir = TestDir::new();
        let mut window = open_team_list(&dir);
        window.send(text).shows(PASTE_WAS_IGNORED);
        assert!(team_survives(&dir, window), "{text}");
    }
}

#[test]
fn an_unmarked_paste_in_the_form_is_typed() {
    let dir = TestDir::new();
    let mut window = open_form(&dir);
    window.send("Addy").shows("Addy");
    window.send("Dylan").shows("AddyDylan");
    assert!(team_survives(&dir, window));
}

#[test]
fn alt_d_and_then_y_on_the_team_list_deletes_nothing() {
    let dir = TestDir::new();
    let mut window = open_team_list(&dir);
    window.send(ALT_D).send("y").send("?").shows("Keys");
    window.send(ESC).until("the list again", |screen| {
        let contents = screen.contents();
        contents.contains("New team") && !contents.contains("Keys")
    });
    assert!(team_survives(&dir, window));
}

#[test]
fn alt_d_and_then_y_in_the_form_only_types_the_y() {
    let dir = TestDir::new();
    let mut window = open_form(&dir);
    window.send("Zo").shows("Zo");
    window.send(ALT_D).send("y").shows("Zoy");
    assert!(team_survives(&dir, window));
}

#[test]
fn no_key_with_alt_leaves_the_field() {
    let dir = TestDir::new();
    let mut window = open_empty_form(&dir);
    window.send("Ada").shows("Ada");
    for key in ["q", "1", ENTER, DOWN, "\t"] {
        window.send(&format!("{ESC}{key}"));
    }
    window.send("!").shows("Ada!");
}

#[test]
fn ctrl_l_among_other_keys_repaints() {
    let dir = TestDir::new();
    let mut window = open_empty_form(&dir);
    window.send("A").shows("A ");
    window.parser.process(b"\x1b[Hstray output");
    window.send(&format!("d{CTRL_L}a")).shows("Ada");
    assert!(!window.parser.screen().contents().contains("stray output"));
}

#[test]
fn a_long_paste_arrives_whole_and_never_as_keys() {
    let long_note = "q".repeat(300);
    let mut table = String::from("Name\tAVG\tNote\r");
    for number in 1..=9 {
        table += &format!("Batter{number}\t.30{number}\t{long_note}\r");
    }

    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball");
    window.send(&pasted("q4")).send("1").shows("New team");
    window.send(ENTER).shows("Batter");
    window.send(&pasted(&table)).shows("Batter9").shows(".309");
}

#[test]
fn ctrl_c_quits_during_an_unfinished_paste() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball");
    window.send(PASTE_START).send("Ada").send(CTRL_C);
    assert_eq!(window.is_restored().exit_code(), 0);
}

#[test]
fn a_paste_whose_end_never_comes_ends_by_itself() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball");
    window.send(PASTE_START).send("q").shows(PASTE_WAS_IGNORED);
    window.send("1").shows("New team");
}

#[test]
fn an_answer_typed_before_the_question_replaces_no_team() {
    let dir = TestDir::new();
    dir.write("owls.json", dir.ok(&["teams", "export", "Lantern Owls"]));
    // The shell reads the first line, and the second is left waiting when dugout starts.
    let mut window = Window::shell(&dir, r#"read line; "$DUGOUT" teams import owls.json"#);
    window.send("\ry\r").shows("[y/N]");
    assert_eq!(window.send("n\r").exit_code(), 1);
}
