//! The end of a game.

use super::Driver;
use crate::game::Pitch::{Hit, Out};
use crate::testing::{game, game_of_pitches};
use crate::ui::app::AppEvent;
use crate::ui::keys::Key;
use crate::ui::screens::Board;

#[test]
fn the_poster_has_the_winner_the_star_and_the_turning_points_and_no_lamps() {
    let mut app = Driver::on(Board::replay(game_of_pitches(
        &[Hit, Hit, Hit, Hit, Out],
        1,
    )));
    app.press(Key::End).shows("Turning points");
    app.shows("Harbor Gulls win, 1 to 0.")
        .shows("1-for-1, 1 RBI");
    app.hides("●").hides("tie");
}

#[test]
fn a_turning_point_on_the_last_pitch_shows_that_pitch() {
    // Home is a run behind with the bases full, so its last out is the greatest swing.
    let top = [Hit, Hit, Hit, Hit, Out, Out, Out];
    let bottom = [Out, Out, Hit, Hit, Hit];
    let mut app = Driver::on(Board::replay(game_of_pitches(
        &[&top[..], &bottom].concat(),
        1,
    )));
    app.press(Key::End).shows("Turning points").keys("x");
    app.hides("Star of the game")
        .shows("Final")
        .shows("O ● ● ●");
    app.keys("l").shows("Star of the game");
}

#[test]
fn each_turning_point_can_be_reached_from_another() {
    let jumped = |keys| {
        let mut app = Driver::on(Board::replay(game(7, 6)));
        app.press(Key::End)
            .shows("Turning points")
            .keys(keys)
            .text()
    };
    assert_ne!(jumped("x"), jumped("y"));
    let heading = |text: String| text.lines().next().unwrap().to_owned();
    assert_eq!(heading(jumped("xy")), heading(jumped("y")));
    assert_ne!(jumped("xy"), jumped("x"));
}

#[test]
fn a_classic_box_score_scrolls_in_a_low_window() {
    let game = game(7, 6);
    let pitcher = game.teams().0[1].pitcher.to_string();
    let mut app = Driver::on(Board::replay(game));
    app.press(Key::End).keys("b");
    let top = app.text_at(80, 16);
    assert!(top.contains("RBI") && !top.contains(&pitcher), "{top}");
    app.app.handle(AppEvent::Keys(vec![Key::PageDown]), app.now);
    assert!(app.text_at(80, 16).contains(&pitcher));
}
