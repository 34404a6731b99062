//! Pastes that the terminal sends as plain keys, whose letters spell commands and answers.

use std::time::Duration;

use super::steps::{drafts, form_of_team_a, list_on_team_a, saved_team, write_file};
use crate::formats::team_file::TeamFile;
use crate::game::Team;
use crate::testing::{named, otters};
use crate::ui::keys::Key;
use crate::ui::tests::Driver;

const TEXTS: [&str; 8] = [
    "Addy",
    "Dylan",
    "dy",
    "Eddie",
    "Eddie\t.300\nDylan\t.250\nAddy\t.275\n",
    "\nAddy\t.300\ny\t.250\n",
    "d\t\n",
    "m\tAl\t.300\n",
];

/// How the keys of a paste reach the app.
#[derive(Clone, Copy, Debug)]
enum Arrival {
    Together,
    OneByOne,
}

/// Sends `text` with no time between its keys, and then lets the keyboard be still.
fn send(app: &mut Driver, text: &str, arrival: Arrival) {
    match arrival {
        Arrival::Together => {
            app.burst(text);
        }
        Arrival::OneByOne => {
            for character in text.chars() {
                // A frame is drawn after each key, as on a real terminal.
                app.burst(&character.to_string()).text();
            }
        }
    }
    app.advance(Duration::from_secs(1));
}

/// Runs `test` for each text and each way in which it can arrive.
fn for_every_paste(test: impl Fn(&str, Arrival)) {
    for text in TEXTS {
        test(text, Arrival::Together);
        test(text, Arrival::OneByOne);
    }
}

#[test]
fn on_the_list_they_neither_delete_nor_change_the_chosen_team() {
    for_every_paste(|text, arrival| {
        let mut app = list_on_team_a();
        send(&mut app, text, arrival);
        assert_eq!(saved_team(&app, "A"), named("A"), "{text:?} {arrival:?}");
        assert!(drafts(&app).is_empty(), "{text:?} {arrival:?}");
    });
}

#[test]
fn on_the_list_they_neither_delete_nor_change_the_chosen_draft() {
    for_every_paste(|text, arrival| {
        let mut app = list_on_team_a();
        app.keys("n").fill_field("Herons").press(Key::Esc);
        let before = drafts(&app)[0].fields().clone();
        send(&mut app, text, arrival);
        let is_kept = drafts(&app).iter().any(|draft| *draft.fields() == before);
        assert!(is_kept, "{text:?} {arrival:?}");
    });
}

#[test]
fn a_form_that_they_opened_says_so_and_then_takes_keys() {
    let mut app = list_on_team_a();
    send(&mut app, "Eddie", Arrival::OneByOne);
    app.shows("was ignored").fill_field("!");
    let first_batter = &saved_team(&app, "A").batters[0];
    assert_eq!(first_batter.name.as_str(), "Rowan Pike!");
}

#[test]
fn in_the_form_their_letters_are_only_text() {
    for arrival in [Arrival::Together, Arrival::OneByOne] {
        let mut app = form_of_team_a();
        send(&mut app, " dy Addy\t.300\n", arrival);
        let first_batter = &saved_team(&app, "A").batters[0];
        assert_eq!(first_batter.name.as_str(), "Rowan Pike dy Addy");
        assert_eq!(first_batter.average.thousandths(), 300);
    }
}

#[test]
fn what_runs_past_the_end_of_the_form_does_no_harm_on_the_list() {
    for_every_paste(|text, arrival| {
        let mut app = form_of_team_a();
        // The pitcher is two rows up, round the top. Enter there closes the form.
        app.press(Key::Up).press(Key::Up);
        send(&mut app, &format!("\n{text}"), arrival);
        assert_eq!(saved_team(&app, "A"), named("A"), "{text:?} {arrival:?}");
    });
}

/// Returns the app in the preview of a team that would replace A.
fn preview_of_another_a() -> Driver {
    let mut app = list_on_team_a();
    let other = Team {
        name: named("A").name,
        ..otters()
    };
    let path = write_file(&app, "other.json", &TeamFile::new(other).to_text());
    app.import_file(&path).shows("not saved yet");
    app
}

#[test]
fn in_the_preview_they_replace_no_team() {
    for_every_paste(|text, arrival| {
        // With Enter first, the question comes before the text.
        for text in [text.to_owned(), format!("\n{text}")] {
            let mut app = preview_of_another_a();
            send(&mut app, &text, arrival);
            assert_eq!(saved_team(&app, "A"), named("A"), "{text:?} {arrival:?}");
        }
    });
}
