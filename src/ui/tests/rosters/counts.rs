//! Changing the names, the averages and the order of a team that has counts.

use super::steps::{herons_called, list_on, saved_roster, write_file};
use crate::formats::team_file::TeamFile;
use crate::testing::named;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

/// Replaces the text of the focused field, and comes back to it once it is saved.
fn retype(app: &mut Driver, text: &str) {
    app.press(Key::Ctrl('u')).keys(text);
    app.press(Key::Down).press(Key::Up);
}

#[test]
fn an_average_changes_the_hits_and_typing_the_old_one_restores_them() {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter).press(Key::Enter);
    retype(&mut app, "101");
    let stats = saved_roster(&app, "A").batters[0].stats;
    assert_eq!((stats.hits, stats.triples), (Some(51), Some(2)));

    retype(&mut app, "300");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));
}

#[test]
fn a_batter_who_is_renamed_changed_and_moved_keeps_his_own_counts() {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter).keys(" Jr").press(Key::ShiftDown);
    retype(&mut app, "Newcomer");
    app.press(Key::Enter);
    retype(&mut app, "400");
    app.press(Key::ShiftDown);

    let roster = saved_roster(&app, "A");
    let original = herons_called("A");
    assert_eq!(roster.batters[..2], original.batters[1..3]);
    assert_eq!(roster.batters[2].position, original.batters[0].position);
    assert_eq!(roster.batters[2].stats.hits, Some(200));
}

#[test]
fn two_batters_who_look_alike_in_the_form_can_change_places() {
    let mut roster = herons_called("A");
    roster.batters[1].name = roster.batters[0].name.clone();
    roster.batters[1].average = roster.batters[0].average;
    let mut app = list_on(roster.clone());
    app.press(Key::Enter).press(Key::ShiftDown);
    roster.batters.swap(0, 1);
    assert_eq!(saved_roster(&app, "A"), roster);
}

#[test]
fn undoing_the_best_order_and_duplicating_lose_nothing() {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter).press(Key::Ctrl('o'));
    app.shows("use the best").press(Key::Enter);
    assert_ne!(saved_roster(&app, "A"), herons_called("A"));
    app.press(Key::Ctrl('r')).press(Key::Esc).keys("u");
    assert_eq!(saved_roster(&app, "A 2"), herons_called("A 2"));
}

#[test]
fn typing_another_pitcher_s_name_makes_him_the_starter() {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter).press(Key::Up).press(Key::Up);
    retype(&mut app, "Last Light");
    assert_eq!(saved_roster(&app, "A").starter.stats.saves, Some(34));
    retype(&mut app, "Reed Stalker");
    assert_eq!(saved_roster(&app, "A"), herons_called("A"));
}

#[test]
fn a_draft_keeps_the_counts_after_the_team_s_file_has_been_replaced() {
    let mut app = list_on(herons_called("A"));
    app.press(Key::Enter);
    write_file(&app, "teams/a.json", &TeamFile::new(named("A")).to_text());
    app.press(Key::ShiftDown);
    app.shows("changed while you were editing");
    app.press(Key::Up).press(Key::Up).keys("B");

    app.relaunch().open(MenuItem::EditTeams).choose_row("AB");
    app.press(Key::Enter).press(Key::Enter);
    let mut expected = herons_called("AB");
    expected.batters.swap(0, 1);
    assert_eq!(saved_roster(&app, "AB"), expected);
}
