//! The form while the disk does not work, and once it does again.

use std::time::Duration;

use super::steps::{blank_form, drafts, form_of_team_a, has_draft_with, saved_team};
use crate::store::RosterField;
use crate::testing::named;
use crate::ui::keys::Key;
use crate::ui::tests::Driver;

/// Long enough for the app to try a failed save again.
const A_WHILE: Duration = Duration::from_secs(5);

fn first_batter_of_a(app: &Driver) -> String {
    saved_team(app, "A").batters[0].name.to_string()
}

#[test]
fn a_failed_save_keeps_the_form_open_and_says_why() {
    let mut app = form_of_team_a();
    app.break_saving().fill_field("!").press(Key::Esc);
    app.shows("cannot be written")
        .shows("Not saved ─╮")
        .shows("Rowan Pike!");
}

#[test]
fn the_form_says_saved_once_a_later_try_has_worked() {
    let mut app = form_of_team_a();
    app.break_saving().fill_field("!");
    app.advance(A_WHILE).shows("Not saved ─╮");
    assert_eq!(saved_team(&app, "A"), named("A"));

    app.mend_saving().advance(A_WHILE);
    app.shows("✓ Saved").hides("Not saved");
    assert_eq!(first_batter_of_a(&app), "Rowan Pike!");
}

#[test]
fn a_key_that_could_not_be_kept_reaches_the_draft_later() {
    let mut app = form_of_team_a();
    app.break_saving().keys("!").shows("Not saved ─╮");
    app.mend_saving().advance(A_WHILE).hides("Not saved");
    let first_batter = RosterField::FIRST_BATTER;
    assert!(has_draft_with(&app, first_batter, "Rowan Pike!"));
}

#[test]
fn a_new_team_is_saved_and_listed_after_its_form_has_closed() {
    let mut app = blank_form();
    app.fill_field("Herons").break_saving();
    app.fill_batters(9).fill_field("Arm");
    app.press(Key::Esc).shows("keep trying").keys("y");
    app.shows("Not saved, trying again").shows("draft");

    app.mend_saving().advance(A_WHILE);
    app.has_chosen_row("Herons").shows("Arm").hides("draft");
    assert_eq!(saved_team(&app, "Herons").pitcher.as_str(), "Arm");
    assert!(drafts(&app).is_empty());
}

#[test]
fn a_list_that_was_opened_meanwhile_shows_the_saved_team_too() {
    let mut app = blank_form();
    app.break_saving().fill_field("Herons");
    app.fill_batters(9).fill_field("Arm");
    app.press(Key::Esc).keys("y");
    app.press(Key::Esc).press(Key::Enter);
    app.shows("+ New team").hides("Herons");

    app.mend_saving().advance(A_WHILE).shows("Herons");
}

#[test]
fn a_team_that_is_opened_again_still_has_its_unsaved_changes() {
    let mut app = form_of_team_a();
    app.break_saving().fill_field("!").press(Key::Esc).keys("y");
    app.press(Key::Enter).shows("Rowan Pike!").fill_field("?");

    app.mend_saving().advance(A_WHILE).shows("✓ Saved");
    assert_eq!(first_batter_of_a(&app), "Rowan Pike!?");
    assert!(drafts(&app).is_empty());
}
