//! What a draft keeps, in each version of its file.

use std::fs;

use serde_json::Value;

use super::steps::{
    BENCH, COLOURS, DETAILS, LEAGUE, PITCHERS, blank_form, drafts, form_of_herons, herons_called,
    saved_roster, write_file,
};
use crate::game::roster::ShirtNumber;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

const VERSION_1: &str = "tests/fixtures/v1/drafts/1798177432823-dfc7fd89.json";
const VERSION_2: &str = "tests/fixtures/v2/draft.json";

fn draft_text(app: &Driver) -> String {
    fs::read_to_string(drafts(app)[0].path()).unwrap()
}

/// Returns the app in the form of the draft whose file is at `path`.
fn form_of_draft(path: &str) -> Driver {
    let mut app = Driver::home();
    write_file(&app, "drafts/a.json", &fs::read_to_string(path).unwrap());
    app.open(MenuItem::EditTeams).press(Key::Enter);
    app
}

#[test]
fn a_draft_of_version_1_is_written_back_as_it_was() {
    let mut app = form_of_draft(VERSION_1);
    app.keys("9").press(Key::Esc);
    assert_eq!(draft_text(&app), fs::read_to_string(VERSION_1).unwrap());
}

#[test]
fn a_draft_with_more_than_names_and_averages_is_written_as_version_2() {
    let mut app = blank_form();
    app.keys("Tides\nAhn\n12/40\t").press(Key::Up);
    app.press(DETAILS).keys("7\nSS\n\n50\t");
    app.press(BENCH).keys("Spare\n250\n");
    app.press(PITCHERS).keys("Arm").press(DETAILS);
    app.keys("\n\n\n63.2\n").press(COLOURS).fill_field("navy");
    app.press(LEAGUE).keys("Harbor Lea");
    assert_eq!(draft_text(&app), fs::read_to_string(VERSION_2).unwrap());
}

#[test]
fn a_draft_of_version_2_is_finished_with_all_that_it_held() {
    let mut app = form_of_draft(VERSION_2);
    app.shows("there are more hits").fill_field("14");
    app.press(Key::Esc).press(Key::Down).fill_batters(8);
    app.press(Key::Enter).shows("Saved Tides");

    let text = app.store.saved_team("Tides").unwrap().contents().to_text();
    let team: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(team["batters"][0]["average"], 0.35);
    assert_eq!(team["batters"][0]["number"], 7);
    assert_eq!(team["bench"][0]["name"], "Spare");
    assert_eq!(team["pitchers"][0]["stats"]["outs"], 191);
    assert_eq!(team["colours"]["primary"], "#14286b");
    assert_eq!(team["league"]["name"], "Harbor Lea");
    assert!(drafts(&app).is_empty());
}

#[test]
fn after_a_relaunch_the_cursor_is_on_the_draft_and_then_on_its_unfinished_field() {
    let mut app = form_of_herons();
    app.press(PITCHERS)
        .press(Key::Down)
        .press(DETAILS)
        .keys("4");
    app.relaunch().open(MenuItem::EditTeams).has_chosen_row("A");
    app.press(Key::Enter)
        .shows("Slow Wingbeat")
        .fill_field("42");

    let mut expected = herons_called("A");
    expected.other_pitchers[0].number = ShirtNumber::parse("42");
    assert_eq!(saved_roster(&app, "A"), expected);
}
