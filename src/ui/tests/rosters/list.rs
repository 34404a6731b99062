//! The commands of the list of teams, and where it lands after each.

use super::steps::{add_team, blank_form, drafts, form_of_team_a, list_on_team_a, saved_team};
use crate::store::Overwrite;
use crate::testing::{gulls, herons, named};
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

#[test]
fn batters_move_and_teams_are_renamed_duplicated_and_deleted() {
    let mut app = form_of_team_a();
    app.press(Key::ShiftDown).press(Key::Esc);
    app.keys("m").fill_field("B").press(Key::Esc);
    app.keys("u").shows("Saved AB 2").has_chosen_row("AB 2");
    assert_eq!(saved_team(&app, "AB 2").batters[1], gulls().batters[0]);

    // Enter alone answers no.
    app.keys("d").press(Key::Enter).shows("AB 2");
    app.keys("dy").shows("Deleted AB 2");
    assert!(app.store.saved_team("A").is_err());
    assert!(app.store.saved_team("AB 2").is_err());
}

#[test]
fn the_list_follows_a_renamed_team_and_is_one_key_from_home() {
    let mut app = list_on_team_a();
    app.keys("m").press(Key::Backspace).fill_field("Zebras");
    app.press(Key::Esc).has_chosen_row("Zebras");
    app.press(Key::Esc).shows("Play ball");
}

#[test]
fn the_list_tells_a_draft_from_a_team_of_the_same_name() {
    let mut app = list_on_team_a();
    app.keys("n").keys("A\t").press(Key::Esc);
    app.shows("▸ A            draft");
    app.press(Key::Down).press(Key::Enter).press(Key::Esc);
    app.hides("▸ A            draft").has_chosen_row("A");
}

#[test]
fn a_draft_begun_from_the_list_for_viewing_is_shown() {
    let mut app = Driver::home();
    add_team(&app, "A");
    app.open(MenuItem::ViewTeams).has_chosen_row("A");
    app.keys("n").fill_field("Herons").press(Key::Esc);
    app.has_chosen_row("Herons");
}

#[test]
fn the_question_before_discarding_a_draft_names_it() {
    let mut app = blank_form();
    app.fill_field("Herons").press(Key::Esc);
    app.keys("d").shows("Discard the draft of Herons?");
    app.keys("y");
    assert!(drafts(&app).is_empty());

    app.keys("n").press(Key::Tab).keys("Kim\t").press(Key::Esc);
    app.keys("d").shows("the draft that has no name yet?");
}

#[test]
fn discarding_an_unfinished_edit_says_so_and_leaves_the_team() {
    let mut app = form_of_team_a();
    app.press(Key::Enter).keys("0.500\t").press(Key::Esc);
    app.keys("d").shows("Discard the unfinished edit of A?");
    app.keys("y").hides("draft").has_chosen_row("A");
    assert_eq!(saved_team(&app, "A"), named("A"));
}

#[test]
fn a_whole_roster_is_shown_with_its_bench_and_its_staff() {
    let mut app = Driver::home();
    let saved = app.store.add_team(herons(), Overwrite::Never).unwrap();
    app.open(MenuItem::ViewTeams).hides("Rotation");
    app.choose_row(saved.name().as_str());
    let first_page = app.text();
    let both_pages = first_page + &app.press(Key::Tab).text();

    let roster = saved.roster();
    let hitters = roster.hitters().map(|(_, hitter)| &hitter.name);
    for name in hitters.chain(roster.pitchers().map(|(_, pitcher)| &pitcher.name)) {
        assert!(
            both_pages.contains(name.as_str()),
            "no {name} in\n{both_pages}"
        );
    }
}
