//! Teams and drafts that are damaged, or that a later release wrote.

use std::fs;

use super::steps::{blank_form, drafts, has_draft_with, write_file};
use crate::store::RosterField;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

const DAMAGED: &str = r#"{"version": 1, "name": "Her"#;
const NEWER: &str = r#"{"version": 3, "name": "Herons"}"#;

#[test]
fn an_unreadable_file_is_listed_by_name_and_deleted_only_after_a_question() {
    for path in ["teams/odd.json", "drafts/odd.json"] {
        for text in [DAMAGED, NEWER] {
            let mut app = Driver::home();
            let path = write_file(&app, path, text);
            app.open(MenuItem::EditTeams).choose_row("✕ odd.json");

            app.press(Key::Enter).shows("left as it is");
            app.keys("d").shows("odd.json cannot be read").keys("n");
            assert_eq!(fs::read_to_string(&path).unwrap(), text);

            app.keys("dy").hides("odd.json");
            assert!(!path.exists());
        }
    }
}

#[test]
fn a_draft_that_turns_unreadable_while_it_is_open_is_left_alone() {
    for text in [DAMAGED, NEWER] {
        for key in [Key::Char('!'), Key::Ctrl('u'), Key::Esc] {
            let mut app = blank_form();
            app.keys("Herons");
            let path = drafts(&app)[0].path().to_owned();
            fs::write(&path, text).unwrap();

            app.press(key);
            assert_eq!(fs::read_to_string(&path).unwrap(), text, "{key}");
        }
    }
}

#[test]
fn typing_goes_on_in_a_second_draft_beside_one_that_turned_unreadable() {
    let mut app = blank_form();
    app.keys("Herons");
    fs::write(drafts(&app)[0].path(), NEWER).unwrap();

    app.keys("!").shows("yours is kept as a second");
    assert!(has_draft_with(&app, RosterField::TEAM_NAME, "Herons!"));
}
