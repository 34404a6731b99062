//! A question is answered by a person, and never by a paste or by keys typed ahead.

use std::time::Duration;

use super::Driver;
use crate::testing::game;
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem};

const QUESTION: &str = "Delete this game?";

/// Returns the history with one game in it, where `d` and then `y` would delete it.
fn on_a_game() -> Driver {
    let mut app = Driver::on(Board::new(game(7, 2)));
    app.press(Key::End)
        .relaunch()
        .open(MenuItem::History)
        .shows("1-0-0");
    app
}

fn has_game(app: &Driver) -> bool {
    !app.store.history(&|| false).games.is_empty()
}

#[test]
fn a_person_answers_with_a_letter_or_with_an_arrow_and_enter() {
    for (keys, is_kept) in [
        ("y", false),
        ("ㅛ", false),
        ("\t\n", false),
        ("\n", true),
        ("n", true),
    ] {
        let mut app = on_a_game();
        app.keys("d").shows(QUESTION).keys(keys).hides(QUESTION);
        assert_eq!(has_game(&app), is_kept, "{keys:?}");
    }
}

#[test]
fn keys_that_arrive_together_delete_nothing() {
    for text in ["Addy", "Dylan", "dy", "d\t\n", "d y", "ㅇㅛ", "1dy"] {
        let mut app = on_a_game();
        app.burst(text).advance(Duration::from_secs(1));
        assert!(has_game(&app), "{text:?}");
    }
}

#[test]
fn a_paste_that_trickles_in_deletes_nothing() {
    for text in ["Addy", "dy", "d\t\n", "dxxxxxxxxxxxxxxxxxxxxy"] {
        let mut app = on_a_game();
        for character in text.chars() {
            app.burst(&character.to_string())
                .advance(Duration::from_millis(20));
        }
        assert!(has_game(&app), "{text:?}");
    }
}

#[test]
fn a_key_that_was_queued_before_the_question_was_drawn_is_no_answer() {
    let mut app = on_a_game();
    app.burst("d");
    // The app was busy, so time has passed and no frame has been drawn.
    app.now += Duration::from_secs(1);
    app.burst("y");
    assert!(has_game(&app));
    app.advance(Duration::from_secs(1)).shows(QUESTION);
}

#[test]
fn a_paste_into_an_open_question_is_no_answer() {
    let mut app = on_a_game();
    app.keys("d")
        .shows(QUESTION)
        .burst("Yankees")
        .advance(Duration::from_secs(1))
        .paste("y");
    for character in "Sammy".chars() {
        app.burst(&character.to_string())
            .advance(Duration::from_millis(20));
    }
    app.shows(QUESTION);
    assert!(has_game(&app));
}

#[test]
fn even_the_shortest_pasted_line_is_no_answer() {
    for text in ["y\n", "yy", "\t\n"] {
        let mut app = on_a_game();
        app.keys("d").shows(QUESTION).burst(text).shows(QUESTION);
        assert!(has_game(&app), "{text:?}");
    }
}

#[test]
fn pasted_words_are_not_commands_and_quick_commands_still_are() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.burst("Babe Ruth 3")
        .shows("Pasted text was ignored")
        .shows("Pitches thrown 0")
        .hides("RBI");
    app.burst("3b").shows("Bottom 3").shows("RBI");
}

#[test]
fn ctrl_c_works_while_a_question_is_hidden() {
    let mut app = on_a_game();
    app.burst("d").press(Key::Ctrl('c'));
    assert!(!app.app.is_running() && has_game(&app));
}
