//! One draft or one team, open in two windows at once.

use super::steps::{
    blank_form, drafts, form_of_team_a, has_draft_with, saved_team, second_list_on,
};
use crate::formats::team_file::TeamFile;
use crate::game::{Slot, Team};
use crate::store::{Detail, Overwrite, Owner, RosterField};
use crate::testing::{gulls, named};
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

/// Two windows that opened the draft of the Herons while it had only its name.
struct Windows {
    /// This one has typed eight batters since.
    busy: Driver,
    /// This one is still on the list, with the draft chosen.
    other: Driver,
}

impl Windows {
    fn new() -> Windows {
        let mut busy = blank_form();
        busy.fill_field("Herons");
        let other = second_list_on(&busy, "Herons");
        busy.fill_batters(8);
        Windows { busy, other }
    }

    #[track_caller]
    fn assert_eight_batters_are_kept(&self) {
        let eighth_average = Owner::Batter(Slot::ALL[7]).field(Detail::Average);
        let drafts = drafts(&self.busy);
        let has_them = drafts
            .iter()
            .any(|draft| draft.fields().get(eighth_average).ends_with("250"));
        assert!(has_them, "{drafts:?}");
    }
}

#[test]
fn leaving_the_draft_in_the_other_window_writes_nothing() {
    let mut windows = Windows::new();
    windows.other.press(Key::Enter).press(Key::Esc);
    windows.assert_eight_batters_are_kept();
    assert_eq!(drafts(&windows.busy).len(), 1);
}

#[test]
fn typing_in_the_other_window_makes_a_second_draft_and_says_so() {
    let mut windows = Windows::new();
    windows.other.press(Key::Enter).keys("L");
    windows.other.shows("yours is kept as a second");
    windows.other.keys("ee\t").press(Key::Esc).shows("Lee");
    windows.other.shows("yours is kept as a second");

    windows.assert_eight_batters_are_kept();
    assert!(has_draft_with(
        &windows.busy,
        RosterField::FIRST_BATTER,
        "Lee"
    ));
    assert_eq!(drafts(&windows.busy).len(), 2);
}

#[test]
fn clearing_the_draft_in_the_other_window_removes_nothing() {
    let mut windows = Windows::new();
    windows.other.press(Key::Enter).press(Key::Up);
    windows
        .other
        .press(Key::Ctrl('u'))
        .keys("\t")
        .press(Key::Esc);
    windows.other.shows("Herons").shows("that version is kept");
    windows.assert_eight_batters_are_kept();
}

#[test]
fn deleting_the_draft_as_the_other_window_saw_it_is_refused() {
    let mut windows = Windows::new();
    windows.other.keys("dy").shows("changed");
    windows.assert_eight_batters_are_kept();
}

#[test]
fn a_draft_that_is_deleted_under_its_typist_is_kept_on_leaving() {
    let mut windows = Windows::new();
    second_list_on(&windows.busy, "Herons").keys("dy");
    assert!(drafts(&windows.busy).is_empty());

    windows.busy.press(Key::Esc).shows("Kept as a draft");
    windows.assert_eight_batters_are_kept();
}

#[test]
fn a_draft_that_was_finished_in_one_window_does_not_come_back_from_another() {
    let mut windows = Windows::new();
    windows.other.press(Key::Enter);
    let mut finisher = second_list_on(&windows.busy, "Herons");
    finisher.press(Key::Enter).fill_batters(1).fill_field("Arm");
    finisher.shows("Saved Herons");

    windows.busy.press(Key::Esc).hides("  draft");
    windows.other.press(Key::Esc).hides("  draft");
    assert!(drafts(&windows.busy).is_empty());
}

#[test]
fn a_team_that_is_finished_second_under_the_same_name_is_kept_as_a_draft() {
    let mut windows = Windows::new();
    let mut finisher = second_list_on(&windows.busy, "Herons");
    finisher.press(Key::Enter).fill_batters(1).fill_field("Arm");

    windows.busy.fill_batters(1).fill_field("Lefty");
    windows.busy.shows("name already in use");
    assert_eq!(saved_team(&finisher, "Herons").pitcher.as_str(), "Arm");
    assert!(has_draft_with(&finisher, RosterField::STARTER, "Lefty"));
}

#[test]
fn an_edit_from_elsewhere_is_not_overwritten_and_ours_is_not_lost() {
    let mut app = form_of_team_a();
    let theirs = Team {
        pitcher: gulls().name,
        ..named("A")
    };
    let file = TeamFile::new(theirs.clone());
    app.store.add_team(file, Overwrite::SameName).unwrap();

    app.fill_field(" Jr")
        .shows("changed while you were editing");
    assert_eq!(saved_team(&app, "A"), theirs);
    app.relaunch().open(MenuItem::EditTeams);
    app.shows("Rowan Pike Jr");
}
