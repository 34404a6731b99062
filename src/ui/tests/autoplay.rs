//! Autoplay, on a clock that the tests control.

use std::time::Duration;

use super::Driver;
use crate::game::Seed;
use crate::testing::{game, watched_game};
use crate::ui::keys::Key;
use crate::ui::screens::{Board, PracticeBoard};

const USUAL_PAUSE: Duration = Duration::from_millis(500);
const A_MINUTE: Duration = Duration::from_secs(60);

/// Returns a board on which autoplay has just thrown the first pitch.
fn autoplaying() -> Driver {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("a").advance(Duration::ZERO);
    app
}

fn pitches_thrown(app: &Driver) -> usize {
    watched_game(&app.store).bookmark().pitches
}

#[test]
fn it_throws_a_pitch_at_once_and_then_one_after_each_pause() {
    let mut app = autoplaying();
    app.shows("▸ auto 3/6");
    assert_eq!(pitches_thrown(&app), 1);
    app.advance(USUAL_PAUSE - Duration::from_millis(1));
    assert_eq!(pitches_thrown(&app), 1);
    app.advance(Duration::from_millis(1));
    assert_eq!(pitches_thrown(&app), 2);
    app.advance(4 * USUAL_PAUSE);
    assert_eq!(pitches_thrown(&app), 6);
}

#[test]
fn its_own_key_pauses_it_and_so_does_any_move_by_hand() {
    for (key, pitches) in [(Key::Char('a'), 1), (Key::SPACE, 2), (Key::Left, 0)] {
        let mut app = autoplaying();
        app.press(key).advance(A_MINUTE).hides("▸ auto");
        assert_eq!(pitches_thrown(&app), pitches);
        assert!(app.is_asleep());
    }
}

#[test]
fn plus_and_minus_change_the_pause_within_its_limits() {
    for (keys, status, pause) in [("+++++", "auto 6/6", 30), ("-----", "auto 1/6", 1600)] {
        let mut app = Driver::on(Board::new(game(7, 6)));
        app.keys(keys)
            .shows(status)
            .keys("a")
            .advance(Duration::from_millis(3 * pause));
        assert_eq!(pitches_thrown(&app), 4);
    }
}

#[test]
fn it_stops_at_the_end_of_a_game_and_of_a_practice() {
    let mut board = Driver::on(Board::new(game(7, 1)));
    board
        .keys("a")
        .advance(A_MINUTE)
        .shows("Final")
        .hides("▸ auto");
    assert!(board.is_asleep());

    let mut practice = Driver::on(PracticeBoard::new(Seed::new(7)));
    practice
        .keys("a")
        .advance(A_MINUTE)
        .shows("GAME OVER")
        .hides("▸ auto");
    assert!(practice.is_asleep());
}

#[test]
fn a_screen_under_a_popup_is_still_woken() {
    let mut app = autoplaying();
    app.keys("?")
        .shows("Keys")
        .advance(2 * USUAL_PAUSE)
        .shows("Keys");
    assert_eq!(pitches_thrown(&app), 3);
}
