//! Plays in motion, under a clock that the test moves.

use std::time::Duration;

use super::Driver;
use super::every_screen::scorer_board;
use crate::game::Pitch::{Ball, Hit, Strike};
use crate::game::{Pitch, Seed};
use crate::store::Language;
use crate::testing::{game, game_of_pitches};
use crate::ui::keys::Key;
use crate::ui::screens::{Board, Home, MenuItem, PracticeBoard};
use crate::words::Words;

const A_SECOND: Duration = Duration::from_millis(999);

fn board(pitches: &[Pitch]) -> Driver {
    let mut app = Driver::in_motion(Board::replay(game_of_pitches(pitches, 1)));
    app.shows("%");
    app
}

#[test]
fn a_pitch_on_which_nobody_moves_shows_at_once() {
    let mut app = board(&[Strike, Ball]);
    app.keys("  ").shows("strike, ball.");
    assert!(app.is_asleep());
}

#[test]
fn a_play_moves_and_is_over_within_a_second() {
    let mut app = board(&[Hit]);
    app.burst(" ");
    let mut frames = vec![app.buffer(80, 24)];
    for _ in 0..5 {
        frames.push(app.advance(Duration::from_millis(100)).buffer(80, 24));
    }
    frames.dedup();
    assert_eq!(frames.len(), 6);

    app.advance(A_SECOND - Duration::from_millis(500));
    assert!(app.is_asleep());
    assert!(app.text().contains(": hit."));
}

#[test]
fn only_the_park_changes_while_the_ball_is_in_flight() {
    let mut app = board(&[Hit, Hit, Hit, Strike, Hit]);
    app.keys("    ");
    // The line score and the win chance are above the park, and the log and the keys beneath it.
    let outside_the_park = |app: &mut Driver| {
        let rows: Vec<String> = app.text().lines().map(String::from).collect();
        [&rows[..5], &rows[17..]].concat()
    };
    let before = outside_the_park(&mut app);
    app.keys(" ").advance(Duration::from_millis(400));
    assert_eq!(outside_the_park(&mut app), before);
    app.hides("+1 run").advance(A_SECOND).shows("+1 run");
    assert_ne!(outside_the_park(&mut app), before);
}

#[test]
fn a_last_out_does_not_end_the_game_until_it_is_caught() {
    let mut app = board(&[]);
    app.keys("      ");
    app.hides("Final").hides("rematch").hides("share");
    app.advance(Duration::from_millis(600))
        .shows("Final")
        .hides("Star of the game");
    app.advance(A_SECOND).shows("Star of the game");
    app.advance(2 * A_SECOND);
    assert!(app.is_asleep());
}

#[test]
fn autoplay_does_not_stop_until_the_last_out_is_caught() {
    let mut app = board(&[]);
    app.keys("     a").advance(Duration::from_millis(300));
    app.hides("Final").shows("pause");
    app.advance(3 * A_SECOND)
        .shows("Star of the game")
        .hides("auto");
    assert!(app.is_asleep());
}

#[test]
fn a_key_finishes_the_motion_and_then_acts() {
    let mut app = board(&[Hit, Strike]);
    app.keys("  ");
    assert!(app.text().contains(": hit.") && app.text().contains(": strike."));
    assert!(app.is_asleep());

    let mut app = board(&[Hit]);
    app.keys(" ").hides(": hit.").keys("k");
    assert!(app.text().contains(": hit.") && app.is_asleep());
}

#[test]
fn a_game_ends_the_same_with_motion_and_without() {
    let mut moving = Driver::in_motion(Board::new(game(7, 2)));
    let mut still = Driver::on(Board::new(game(7, 2)));
    for app in [&mut moving, &mut still] {
        app.shows("%")
            .keys(&" ".repeat(20))
            .keys("\n\n")
            .press(Key::Left)
            .keys(" ");
        app.advance(A_SECOND);
    }
    assert_eq!(moving.buffer(120, 36), still.buffer(120, 36));
}

#[test]
fn autoplay_waits_for_a_play_unless_it_is_fast() {
    let mut app = board(&[Hit, Strike]);
    app.keys("a").advance(Duration::from_millis(900));
    assert!(app.text().contains(": hit."));
    app.hides(": strike.").advance(Duration::from_millis(400));
    assert!(app.text().contains(": strike."));

    let mut app = board(&[Hit, Strike]);
    app.keys("+a").advance(Duration::from_millis(300));
    assert!(app.text().contains(": strike."));
}

#[test]
fn nothing_moves_where_there_is_no_park() {
    for page in ["b", "w", "j"] {
        let mut app = board(&[Hit]);
        app.keys(page).keys(" ");
        assert!(app.is_asleep(), "{page}");
    }
}

#[test]
fn the_setting_turns_motion_off() {
    let mut app = Driver::in_motion(Home::default());
    app.open(MenuItem::Settings)
        .click("Motion")
        .press(Key::Right)
        .keys("q");
    assert!(!app.store.settings().unwrap().motion);
    app.open(MenuItem::PlayBall)
        .keys("\n\n\n\n")
        .press(Key::End);
    assert!(app.is_asleep());
}

#[test]
fn a_scored_play_and_a_practice_hit_move_too() {
    let mut app = Driver::in_motion(scorer_board(Words(Language::En)));
    app.keys("7h\n").hides("home run").advance(A_SECOND);
    assert!(app.text().contains("home run") && app.is_asleep());

    let mut app = Driver::in_motion(PracticeBoard::new(Seed::new(7)));
    app.keys("\n").hides("Hit!").advance(A_SECOND);
    assert!(app.text().contains("Hit!") && app.is_asleep());
}

#[test]
fn every_frame_of_a_home_run_draws_at_any_size() {
    let mut app = Driver::in_motion(scorer_board(Words(Language::En)));
    app.keys("8d\n9h\n");
    let mut frames = 0;
    while !app.is_asleep() {
        for (width, height) in [(0, 0), (40, 13), (78, 20), (120, 36), (200, 55), (400, 20)] {
            app.buffer(width, height);
        }
        app.advance(Duration::from_millis(50));
        frames += 1;
    }
    assert!((15..20).contains(&frames), "{frames}");
}
