//! Importing on the screen.

use std::fs;

use super::steps::{add_team, list_on_team_a, saved_team, write_file};
use crate::testing::named;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

/// Returns a table in which the players P0 to P17 play for the Ants and the Bees by turns.
fn table_of_two_teams() -> String {
    let mut table = "Name,Team,AVG\n".to_owned();
    for index in 0..18 {
        let team = ["Ants", "Bees"][index % 2];
        table += &format!("P{index},{team},.3\n");
    }
    table
}

#[test]
fn an_import_asks_which_team_previews_and_asks_before_replacing() {
    let mut app = Driver::home();
    let table = write_file(&app, "league.csv", &table_of_two_teams());
    add_team(&app, "Bees");

    app.open(MenuItem::EditTeams).import_file(&table);
    app.shows("several teams").keys("be").press(Key::Enter);
    app.shows("not saved yet").press(Key::Enter);
    app.shows("Replace it?");
    assert_eq!(saved_team(&app, "Bees"), named("Bees"));

    app.keys("y").shows("Saved Bees").has_chosen_row("Bees");
    assert_eq!(saved_team(&app, "Bees").batters[8].name.as_str(), "P17");
}

#[test]
fn both_names_can_be_changed_in_the_preview() {
    let mut app = list_on_team_a();
    let table = write_file(&app, "league.csv", &table_of_two_teams());
    app.import_file(&table).shows("several teams");
    app.press(Key::Enter).shows("not saved yet");

    app.press(Key::Ctrl('u')).press(Key::Enter);
    app.shows("needs a name").keys("Wasps");
    app.press(Key::Tab).press(Key::Ctrl('u')).fill_field("Arm");
    app.has_chosen_row("Wasps");
    assert_eq!(saved_team(&app, "Wasps").pitcher.as_str(), "Arm");
}

#[test]
fn a_file_that_cannot_be_read_leads_back_to_the_picker_and_then_to_the_list() {
    let mut app = list_on_team_a();
    let empty = write_file(&app, "empty.csv", "");
    app.import_file(&empty).shows("Choose a file");
    app.press(Key::Esc).has_chosen_row("A");
}

/// Returns the app after a table of batters was picked, beside one of pitchers and another file.
fn import_beside(pitching: &str) -> Driver {
    let mut app = list_on_team_a();
    let batting = table_of_two_teams().replace("Bees", "Ants");
    let table = write_file(&app, "tables/batting.csv", &batting);
    write_file(&app, "tables/arms.csv", pitching);
    write_file(&app, "tables/dues.csv", "Name,Paid\nP1,20\n");
    app.import_file(&table).shows("table of pitchers");
    app
}

#[test]
fn a_table_of_pitchers_beside_the_batters_is_offered() {
    let mut app = import_beside("Name,IP\nLark,90\nWren,40\n");
    assert!(!app.text().contains("dues.csv"));
    app.shows("arms.csv").press(Key::Enter);
    app.shows("Bench 9").shows("Lark, Wren").press(Key::Enter);
    assert_eq!(saved_team(&app, "Ants").pitcher.as_str(), "Lark");
}

#[test]
fn pitchers_who_cannot_be_read_lead_back_to_the_offer_which_can_be_declined() {
    let mut app = import_beside("Name,IP\nLark,0\n");
    app.press(Key::Enter).shows("nobody in it has pitched");
    app.shows("only the batters")
        .press(Key::Down)
        .press(Key::Enter);
    app.shows("not saved yet").press(Key::Enter);
    assert_eq!(saved_team(&app, "Ants").pitcher.as_str(), "TBD");
}

#[test]
fn a_guessed_encoding_can_be_corrected_in_the_preview() {
    let mut app = list_on_team_a();
    let table = write_file(&app, "tables/nine.csv", "");
    let (hangul, _, _) = encoding_rs::EUC_KR.encode("한바다,.300\n");
    fs::write(&table, hangul.repeat(9)).unwrap();
    app.import_file(&table).shows("Read as CP949");
    app.press(Key::Function(2)).keys("1252").press(Key::Enter);
    app.shows("ÇÑ¹Ù´Ù");
}
