//! Entering, changing and importing teams.

use std::fs;

use super::Driver;
use crate::formats::team_file::TeamFile;
use crate::game::Team;
use crate::store::Overwrite;
use crate::testing::{gulls, named};
use crate::ui::keys::Key;

fn file_named(name: &str) -> TeamFile {
    TeamFile::new(named(name))
}

impl Driver {
    fn team(&self, name: &str) -> Team {
        self.store.saved_team(name).unwrap().team().clone()
    }

    /// In the form, on the first batter of a team called A.
    fn editing() -> Driver {
        let mut app = Driver::home();
        app.store
            .add_team(file_named("A"), Overwrite::Never)
            .unwrap();
        app.keys("2\n");
        app
    }
}

#[test]
fn a_half_entered_team_survives_a_kill_and_is_then_finished() {
    let mut app = Driver::home();
    app.keys("1\n한강\n바다\n0,347\nMar")
        .relaunch()
        .keys("1")
        .shows("draft");
    app.press(Key::Down)
        .keys("\n.3\n")
        .keys(&"x\n250\n".repeat(7))
        .keys("Arm\n")
        .shows("Saved 한강")
        .hides("draft");
    let team = app.team("한강");
    assert_eq!(
        (
            team.batters[1].name.as_str(),
            team.batters[0].average.thousandths()
        ),
        ("Mar", 347)
    );
    assert!(app.store.drafts(&[]).drafts.is_empty());
}

#[test]
fn a_wrong_field_keeps_its_text_and_holds_back_no_other() {
    let mut app = Driver::editing();
    app.keys("\n0.500\n")
        .shows("0.500  must be .101 to .499")
        .press(Key::Down)
        .keys("199\n")
        .shows("0.500");
    assert_eq!(
        app.team("A")
            .averages()
            .map(|average| average.thousandths())[..2],
        [312, 199]
    );
}

#[test]
fn batters_move_and_teams_are_renamed_duplicated_and_deleted() {
    let mut app = Driver::editing();
    app.press(Key::ShiftDown)
        .keys("\x1bmB\n\x1bu")
        .shows("Saved AB 2");
    assert_eq!(app.team("AB 2").batters[1], gulls().batters[0]);
    app.keys("d\n")
        .shows("AB 2")
        .keys("dy")
        .shows("Deleted AB 2");
    assert!(app.store.saved_team("A").is_err() && app.store.saved_team("AB 2").is_err());
}

#[test]
fn a_name_in_use_is_refused_beside_the_field() {
    Driver::home()
        .keys("1\nlantern owls\n")
        .shows("name already in use");
}

#[test]
fn pasted_rows_and_columns_fill_the_lineup() {
    let mut app = Driver::editing();
    app.press(Key::Down)
        .paste("선수명\t타율\r가\t0.2845\r나\t.301\r")
        .shows("Pasted 2 batters");
    app.keys("\t").press(Key::Up).paste(".111\n.222\n");
    let batters = app
        .team("A")
        .batters
        .map(|batter| format!("{} {}", batter.name, batter.average));
    assert_eq!(batters[..3], ["Rowan Pike .111", "가 .222", "나 .301"]);
}

#[test]
fn an_edit_from_elsewhere_is_not_overwritten_and_ours_is_not_lost() {
    let mut app = Driver::editing();
    let theirs = Team {
        pitcher: gulls().name,
        ..named("A")
    };
    app.store
        .add_team(TeamFile::new(theirs.clone()), Overwrite::SameName)
        .unwrap();
    app.keys(" Jr\n").shows("changed while you were editing");
    assert_eq!(app.team("A"), theirs);
    app.relaunch()
        .keys("1")
        .press(Key::Down)
        .shows("Rowan Pike Jr");
}

#[test]
fn a_failed_save_keeps_the_form_open_and_says_why() {
    let mut app = Driver::editing();
    fs::remove_file(app.store.root().join(".lock")).unwrap();
    fs::create_dir(app.store.root().join(".lock")).unwrap();
    app.keys("!\x1b")
        .shows("cannot be written")
        .shows("Not saved")
        .shows("Rowan Pike!");
}

#[test]
fn an_import_asks_which_team_previews_and_asks_before_replacing() {
    let mut app = Driver::home();
    let table = app.store.root().join("league.csv");
    let rows: String = (0..18)
        .map(|index| format!("P{index},{},.3\n", ["Ants", "Bees"][index % 2]))
        .collect();
    fs::write(&table, format!("Name,Team,AVG\n{rows}")).unwrap();
    app.store
        .add_team(file_named("Bees"), Overwrite::Never)
        .unwrap();
    app.keys("1i")
        .paste(table.to_str().unwrap())
        .keys("\n")
        .shows("several teams")
        .keys("be\n")
        .shows("not saved yet");
    app.keys("\n").shows("Replace it?");
    assert_eq!(app.team("Bees"), named("Bees"));
    app.keys("y").shows("Saved Bees");
    assert_eq!(app.team("Bees").batters[8].name.as_str(), "P17");
}

#[test]
fn the_best_order_is_applied_with_one_key_and_undone_with_another() {
    let mut app = Driver::editing();
    app.shows("Expected runs: 21.768")
        .press(Key::Ctrl('o'))
        .shows("21.380")
        .keys("\n")
        .shows("Expected runs: 21.793");
    assert_ne!(app.team("A"), named("A"));
    app.press(Key::Ctrl('r')).shows("Expected runs: 21.768");
    assert_eq!(app.team("A"), named("A"));
}
