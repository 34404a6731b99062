//! The history, and the game that the home screen offers to go on with.

use std::fs;

use super::Driver;
use crate::testing::game;
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem};

fn finish_game(app: &Driver, seed: u64) {
    app.second_window(Board::new(game(seed, 2))).press(Key::End);
}

fn game_count(app: &Driver) -> usize {
    app.store.history(&|| false).games.len()
}

#[test]
fn with_the_records_in_focus_no_key_acts_on_a_game() {
    let mut app = Driver::home();
    finish_game(&app, 7);
    app.open(MenuItem::History).shows("1-0-0").shows("d delete");
    app.press(Key::Tab)
        .hides("d delete")
        .keys("d")
        .hides("Delete")
        .keys("y\n")
        .hides("Replay");
    assert_eq!(game_count(&app), 1);
}

#[test]
fn the_question_names_the_game_that_it_deletes() {
    let mut app = Driver::home();
    finish_game(&app, 7);
    let [away, home] = game(7, 2).final_runs().0;
    app.open(MenuItem::History).shows("1-0-0").keys("d");
    app.shows(&format!("Harbor Gulls {away}, 한강 수달즈 {home}"))
        .shows("Final");
    app.keys("y").shows("No games yet");
}

#[test]
fn one_seed_played_three_times_is_one_win() {
    let mut app = Driver::home();
    for _ in 0..3 {
        finish_game(&app, 7);
    }
    app.open(MenuItem::History).shows("1-0-0").shows("0-0-1");
}

#[test]
fn an_unfinished_game_is_listed_with_its_date_and_inning() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("3")
        .relaunch()
        .open(MenuItem::History)
        .shows("unfinished");
    let began = app.store.history(&|| false).games[0].began.unwrap();
    let date = began
        .to_zoned(jiff::tz::TimeZone::system())
        .strftime("%m-%d %H:%M");
    app.shows(&format!("{date} ▼3 Harbor Gulls"));
    assert!(app.text_at(120, 36).contains(&format!("{date} Bottom 3")));
}

#[test]
fn a_damaged_unfinished_game_hides_no_other_and_can_be_deleted() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("3");
    let damaged = app
        .store
        .root()
        .join("games/unfinished/9999999999999-damaged.json");
    fs::write(&damaged, "{ oops").unwrap();
    fs::write(damaged.with_extension("bookmark"), "{}").unwrap();

    app.relaunch().shows("Continue").shows("Bottom 3");
    app.open(MenuItem::History)
        .shows("unreadable  9999999999999-damaged.json");
    app.press(Key::Down)
        .keys("d")
        .shows("damaged.json cannot be read")
        .keys("y");
    assert!(!damaged.exists() && !damaged.with_extension("bookmark").exists());
    assert_eq!(game_count(&app), 1);
}
