//! Importing on the screen.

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
