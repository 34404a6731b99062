//! Fields that a person or a later release added to a team or a draft.

use std::fs;

use serde_json::{Value, json};

use super::steps::{PITCHERS, blank_form, drafts, write_file};
use crate::formats::team_file::TeamFile;
use crate::testing::named;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

/// Returns a team called A with a field added to the team, the pitcher and each batter. A batter's
/// is a copy of the batter's name, so that it shows whose it is.
fn annotated_team() -> String {
    let mut team: Value = serde_json::from_str(&TeamFile::new(named("A")).to_text()).unwrap();
    team["park"] = json!("Harbor Field");
    team["pitcher"]["era"] = json!(3.5);
    for batter in team["batters"].as_array_mut().unwrap() {
        batter["born_as"] = batter["name"].clone();
    }
    team.to_string()
}

fn list_on_annotated_team() -> Driver {
    let mut app = Driver::home();
    write_file(&app, "teams/a.json", &annotated_team());
    app.open(MenuItem::EditTeams).choose_row("A");
    app
}

/// Checks the team called `name`, whose batters' names may have been lengthened.
#[track_caller]
fn assert_still_annotated(app: &Driver, name: &str) {
    let text = app.store.saved_team(name).unwrap().contents().to_text();
    let team: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(team["park"], "Harbor Field");
    assert_eq!(team["pitcher"]["era"], 3.5);
    for batter in team["batters"].as_array().unwrap() {
        let born_as = batter["born_as"].as_str().unwrap();
        assert!(batter["name"].as_str().unwrap().starts_with(born_as));
    }
}

#[test]
fn a_teams_fields_survive_editing_moving_renaming_and_duplicating() {
    let mut app = list_on_annotated_team();
    app.press(Key::Enter).keys(" Jr").press(Key::ShiftDown);
    app.press(Key::Enter).fill_field("199");
    assert_still_annotated(&app, "A");

    app.press(Key::Ctrl('o'))
        .shows("use the best")
        .press(Key::Enter);
    assert_still_annotated(&app, "A");

    app.press(Key::Esc).keys("m").fill_field("B");
    assert_still_annotated(&app, "AB");

    app.press(Key::Esc).keys("u");
    assert_still_annotated(&app, "AB 2");
}

#[test]
fn a_teams_fields_survive_importing() {
    let mut app = Driver::home();
    let path = write_file(&app, "brought.json", &annotated_team());
    app.open(MenuItem::EditTeams).import_file(&path);
    app.shows("not saved yet").fill_field("B");
    assert_still_annotated(&app, "AB");
}

#[test]
fn a_teams_fields_go_with_an_edit_that_had_to_take_another_name() {
    let mut app = list_on_annotated_team();
    app.press(Key::Enter);
    write_file(&app, "teams/a.json", &TeamFile::new(named("A")).to_text());
    app.keys(" Jr").press(Key::Up);
    app.shows("changed while you were editing").fill_field("B");
    assert_still_annotated(&app, "AB");
}

#[test]
fn a_drafts_fields_survive_typing_and_move_with_their_batter() {
    let mut app = blank_form();
    app.fill_field("Herons").keys("Kim");
    let path = drafts(&app)[0].path().to_owned();
    let read_draft = || -> Value { serde_json::from_slice(&fs::read(&path).unwrap()).unwrap() };
    let mut draft = read_draft();
    draft["park"] = json!("The Marsh");
    draft["batters"][0]["bats"] = json!("left");
    fs::write(&path, draft.to_string()).unwrap();

    app.relaunch()
        .open(MenuItem::EditTeams)
        .choose_row("Herons");
    app.press(Key::Enter).keys("250").press(Key::ShiftDown);

    let draft = read_draft();
    assert_eq!(draft["park"], "The Marsh");
    let moved = json!({"name": "Kim", "average": ".250", "bats": "left"});
    assert_eq!(draft["batters"][1], moved);
}

#[test]
fn a_player_s_fields_go_with_him_to_the_staff_and_back_through_a_relaunch() {
    let mut app = list_on_annotated_team();
    app.press(Key::Enter).move_player("To the pitchers");

    app.relaunch().open(MenuItem::EditTeams).press(Key::Enter);
    app.fill_batters(1).press(PITCHERS).press(Key::Down);
    let text = app.store.saved_team("A").unwrap().contents().to_text();
    let team: Value = serde_json::from_str(&text).unwrap();
    assert_eq!(team["pitchers"][1]["born_as"], "Rowan Pike");
    assert_eq!(team["batters"][0], json!({"name": "Kim", "average": 0.25}));

    app.move_player("Bat 1st,");
    assert_still_annotated(&app, "A");
}
