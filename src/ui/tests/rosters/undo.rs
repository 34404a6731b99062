//! Undoing, redoing, and Esc in a field.

use super::steps::{
    BENCH, COLOURS, DETAILS, LEAGUE, LINEUP, PITCHERS, REDO, REMOVE, UNDO, drafts, form_of_herons,
    form_of_team_a, saved_team,
};
use crate::testing::named;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

fn file_text(app: &Driver) -> String {
    app.store.saved_team("A").unwrap().contents().to_text()
}

#[test]
fn every_kind_of_change_is_undone_and_redone_as_one_step() {
    let changes: [fn(&mut Driver) -> &mut Driver; 9] = [
        |app| app.fill_field(" Jr"),
        |app| app.fill_field("101"),
        |app| app.press(Key::ShiftDown),
        |app| app.press(DETAILS).fill_field("7"),
        |app| app.press(LINEUP).paste("Ahn\t.300\nBae\t.250\n"),
        |app| app.press(BENCH).move_player("Bat 4th,"),
        |app| app.press(PITCHERS).press(REMOVE),
        |app| app.press(COLOURS).fill_field("navy"),
        |app| app.press(LEAGUE).fill_field(" East"),
    ];
    let mut app = form_of_herons();
    let mut texts = vec![file_text(&app)];
    for change in changes {
        let text = file_text(change(&mut app));
        assert!(!texts.contains(&text), "change {}", texts.len());
        texts.push(text);
    }

    for text in texts.iter().rev().skip(1) {
        assert_eq!(file_text(app.press(UNDO)), *text);
    }
    app.press(UNDO).shows("nothing to undo");
    for text in &texts[1..] {
        assert_eq!(file_text(app.press(REDO)), *text);
    }
    app.press(REDO).shows("nothing to redo");
}

#[test]
fn a_new_change_forgets_those_that_were_undone() {
    let mut app = form_of_team_a();
    app.fill_field("!").press(UNDO).fill_field("?");
    app.press(REDO)
        .shows("nothing to redo")
        .shows("Rowan Pike?");
}

#[test]
fn esc_puts_the_old_value_back_and_only_then_leaves() {
    let mut app = form_of_team_a();
    app.keys("x").shows("Esc cancel").press(Key::Esc);
    app.hides("Pikex").shows("Esc done");
    app.press(Key::Enter).fill_field("0.5").press(Key::Esc);
    app.shows(".312").press(Key::Esc).has_chosen_row("A");
    assert_eq!(saved_team(&app, "A"), named("A"));
    assert!(drafts(&app).is_empty());
}

#[test]
fn typing_that_esc_took_back_can_be_redone() {
    let mut app = form_of_team_a();
    app.keys(" Jr")
        .press(Key::Esc)
        .press(REDO)
        .press(Key::Enter);
    assert_eq!(
        saved_team(&app, "A").batters[0].name.as_str(),
        "Rowan Pike Jr"
    );
}

#[test]
fn esc_does_not_save_a_slip_that_a_kill_left_in_the_draft() {
    let mut app = form_of_team_a();
    app.press(Key::Down).keys("x");
    app.relaunch().open(MenuItem::EditTeams).has_chosen_row("A");
    app.press(Key::Enter).shows("▸ 2 ").press(Key::Esc);
    assert_eq!(saved_team(&app, "A"), named("A"));

    let mut app = form_of_herons();
    let before = file_text(&app);
    app.press(DETAILS).keys("9");
    app.relaunch().open(MenuItem::EditTeams).press(Key::Enter);
    app.shows("Esc close").press(Key::Esc).press(Key::Esc);
    assert_eq!(file_text(&app), before);
}
