//! Adding, removing and moving the players of the bench and the staff.

use super::steps::{
    BENCH, LINEUP, MOVE_TO, PITCHERS, REMOVE, form_of_herons, form_of_team_a, herons_called,
    saved_roster,
};
use crate::testing::named;
use crate::ui::keys::Key;

#[test]
fn players_are_added_by_typing_and_a_team_without_them_is_plain_again() {
    let mut app = form_of_team_a();
    app.press(BENCH).keys("Ahn\n250\nBae\n3/9\n");
    app.press(PITCHERS).press(Key::Down).fill_field("Lefty");
    let roster = saved_roster(&app, "A");
    assert_eq!(roster.bench[1].average.thousandths(), 333);
    assert_eq!(roster.other_pitchers[0].name.as_str(), "Lefty");

    app.press(Key::Up).press(REMOVE).shows("Removed Lefty");
    app.press(BENCH).press(REMOVE).press(REMOVE).press(REMOVE);
    app.shows("on a player first");
    assert_eq!(saved_roster(&app, "A"), named("A").into());
}

#[test]
fn a_half_added_player_holds_back_no_other_field() {
    let mut app = form_of_team_a();
    app.press(BENCH).fill_field("Ahn");
    app.press(LINEUP).fill_field("!").shows("1 field to go");
    let roster = saved_roster(&app, "A");
    assert_eq!(roster.batters[0].name.as_str(), "Rowan Pike!");
    assert!(roster.bench.is_empty());
}

#[test]
fn whoever_is_moved_to_the_head_of_the_staff_starts() {
    let mut app = form_of_herons();
    app.press(PITCHERS).press(Key::ShiftDown);
    let saved = app.store.saved_team("A").unwrap();
    assert_eq!(saved.team().pitcher.as_str(), "Slow Wingbeat");
    assert_eq!(saved.roster().other_pitchers[0], herons_called("A").starter);

    app.press(Key::Down).move_player("Make him");
    assert_eq!(saved_roster(&app, "A").starter.stats.saves, Some(34));
}

#[test]
fn a_regular_and_a_reserve_change_places_from_either_side() {
    let mut expected = herons_called("A");
    std::mem::swap(&mut expected.batters[0], &mut expected.bench[0]);

    let mut app = form_of_herons();
    app.move_player("Bring in");
    assert_eq!(saved_roster(&app, "A"), expected);
    app.press(BENCH).move_player("Bat 1st,");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));
}

#[test]
fn the_file_waits_while_a_place_in_the_lineup_is_empty() {
    let mut app = form_of_herons();
    app.move_player("To the bench").shows("2 fields to go");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));

    app.press(LINEUP).fill_batters(1).shows("✓ Saved");
    let roster = saved_roster(&app, "A");
    assert_eq!(roster.bench.last(), Some(&herons_called("A").batters[0]));
    assert_eq!(roster.batters[0].stats.at_bats, None);
}

#[test]
fn a_pitcher_needs_an_average_to_bat_and_has_his_counts_when_he_comes_back() {
    let mut app = form_of_herons();
    app.press(PITCHERS).move_player("To the bench");
    app.shows("pitching counts are not saved");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));

    app.fill_field("150");
    assert_eq!(saved_roster(&app, "A").other_pitchers.len(), 2);
    app.press(Key::Up).move_player("To the pitchers");
    app.move_player("Make him");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));
}

#[test]
fn the_menu_closes_under_the_korean_keyboard() {
    let mut app = form_of_herons();
    app.press(MOVE_TO).shows("Move Marsh Wader");
    app.keys("ㅂ").hides("Move Marsh Wader").shows("✓ Saved");
}
