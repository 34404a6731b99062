//! A save that fails stays on the screen, and is tried until it works.

use std::time::Duration;

use super::Driver;
use crate::store::{GameStatus, Language};
use crate::testing::{game, watched_game};
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem};

const WARNING: &str = "Not saved, trying again: cannot be written: it is a folder. (.lock)";
const A_WHILE: Duration = Duration::from_secs(5);

fn board_that_cannot_save() -> Driver {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.break_saving().keys(" ").shows(WARNING);
    app
}

fn statuses(app: &Driver) -> Vec<GameStatus> {
    app.store
        .history(&|| false)
        .games
        .iter()
        .map(|game| game.status)
        .collect()
}

#[test]
fn the_warning_outlasts_keys_and_popups_and_the_next_move_saves_again() {
    let mut app = board_that_cannot_save();
    app.keys("b")
        .shows(WARNING)
        .keys("?")
        .shows(WARNING)
        .keys("q")
        .advance(A_WHILE)
        .shows(WARNING);
    app.mend_saving()
        .keys(" ")
        .hides("Not saved")
        .shows("Everything is saved now");
    assert_eq!(watched_game(&app.store).bookmark().pitches, 2);
    assert_eq!(app.app.deadline(app.now), None);
}

#[test]
fn a_game_reaches_the_history_after_its_screen_has_closed() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall)
        .press(Key::Enter)
        .break_saving();
    app.press(Key::End)
        .press(Key::Left)
        .keys("q")
        .shows("Play ball")
        .shows(WARNING);
    assert_eq!(statuses(&app), []);

    app.mend_saving().advance(A_WHILE).hides("Not saved");
    assert_eq!(statuses(&app), [GameStatus::Finished]);
}

#[test]
fn the_home_screen_offers_a_game_that_was_saved_late() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall)
        .press(Key::Enter)
        .break_saving()
        .keys(" q")
        .hides("Continue");
    app.mend_saving().advance(A_WHILE).shows("Continue");
}

#[test]
fn a_setting_holds_at_once_and_is_saved_when_it_can_be() {
    let mut app = Driver::home();
    app.break_saving()
        .open(MenuItem::Settings)
        .press(Key::Right)
        .shows("저장 재시도 중");
    app.mend_saving().advance(A_WHILE);
    assert_eq!(app.store.settings().unwrap().language, Some(Language::Ko));
}

#[test]
fn quitting_with_something_unsaved_asks_first_and_reports_it() {
    for way_out in [Key::Char('q'), Key::Ctrl('c')] {
        let mut app = board_that_cannot_save();
        app.press(way_out)
            .shows("Quit anyway?")
            .keys("n")
            .shows("Top 1");
        app.press(way_out).keys("y");
        assert!(!app.app.is_running());
        assert_eq!(app.app.finish().unsaved.len(), 1);
    }
}

#[test]
fn a_second_ctrl_c_quits_anyway() {
    let mut app = board_that_cannot_save();
    app.press(Key::Ctrl('c')).press(Key::Ctrl('c'));
    assert!(!app.app.is_running());
}

#[test]
fn quitting_tries_once_more_before_it_asks() {
    let mut app = board_that_cannot_save();
    app.mend_saving().keys("q");
    assert!(!app.app.is_running());
    assert_eq!(statuses(&app), [GameStatus::Unfinished]);
}
