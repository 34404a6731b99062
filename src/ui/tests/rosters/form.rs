//! Typing in the form.

use super::steps::{blank_form, drafts, form_of_team_a, saved_team};
use crate::analysis::real::orders::expected_runs;
use crate::formats::almanac;
use crate::game::roster::{Position, Roster, RosterPosition};
use crate::game::{Innings, Rules, Slot};
use crate::store::{Overwrite, Save, SettingChange, SettingsChanges};
use crate::testing::{gulls, named};
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;
use crate::ui::tests::Driver;

#[test]
fn a_half_entered_team_survives_a_kill_and_is_then_finished() {
    let mut app = blank_form();
    app.fill_field("한강")
        .fill_field("바다")
        .fill_field("0,347");
    app.keys("Mar");

    app.relaunch().open(MenuItem::EditTeams).shows("draft");
    app.has_chosen_row("한강").press(Key::Enter);
    app.fill_field(".3").fill_batters(7).fill_field("Arm");
    app.shows("Saved 한강")
        .hides("draft")
        .has_chosen_row("한강");

    let team = saved_team(&app, "한강");
    assert_eq!(team.batters[0].average.thousandths(), 347);
    assert_eq!(team.batters[1].name.as_str(), "Mar");
    assert!(drafts(&app).is_empty());
}

#[test]
fn a_wrong_field_keeps_its_text_and_holds_back_no_other() {
    let mut app = form_of_team_a();
    app.press(Key::Enter).fill_field("0.500");
    app.shows("0.500  must be .101 to .499");
    app.press(Key::Down).fill_field("199").shows("0.500");

    let [first, second, ..] = saved_team(&app, "A").averages();
    assert_eq!(first.thousandths(), 312);
    assert_eq!(second.thousandths(), 199);
}

#[test]
fn a_name_in_use_is_refused_beside_the_field() {
    let mut app = blank_form();
    app.fill_field("lantern owls").shows("name already in use");
}

#[test]
fn a_character_that_is_refused_does_not_replace_an_average() {
    let mut app = form_of_team_a();
    app.press(Key::Enter).keys("\u{202e}").shows(".312");
}

#[test]
fn three_pairs_of_keys_move_a_batter() {
    for (down, up) in [
        (Key::ShiftDown, Key::ShiftUp),
        (Key::Ctrl('n'), Key::Ctrl('p')),
        (Key::PageDown, Key::PageUp),
    ] {
        let mut app = form_of_team_a();
        app.press(down).press(down);
        assert_eq!(saved_team(&app, "A").batters[2], gulls().batters[0]);
        // The third press finds the batter at the top already.
        app.press(up).press(up).press(up);
        assert_eq!(saved_team(&app, "A"), named("A"));
    }
}

#[test]
fn the_footer_has_the_moving_keys_that_work_on_this_system_and_the_help_has_all() {
    let mut app = form_of_team_a();
    if cfg!(target_os = "macos") {
        app.shows("Ctrl-P/N move batter").hides("Shift-↑↓");
    } else {
        app.shows("Shift-↑↓ move batter").hides("Ctrl-P/N");
    }
    app.press(Key::Function(1));
    app.shows("Shift-↑↓").shows("Ctrl-P/N").shows("PgUp/PgDn");
}

#[test]
fn the_best_order_is_applied_with_one_key_and_undone_with_another() {
    let mut app = form_of_team_a();
    app.shows("Expected runs: 21.768");
    app.press(Key::Ctrl('o')).shows("21.380");
    app.press(Key::Enter).shows("Expected runs: 21.793");
    assert_ne!(saved_team(&app, "A"), named("A"));

    app.press(Key::Ctrl('r')).shows("Expected runs: 21.768");
    assert_eq!(saved_team(&app, "A"), named("A"));
}

const YANKEES: &str = "1927 New York Yankees";

fn yankees() -> Roster {
    almanac::search(YANKEES)[0].roster()
}

/// Returns the app in the form of a copy of the 1927 Yankees, with `rules` chosen for games.
fn form_of_the_yankees(rules: Rules) -> Driver {
    let mut app = Driver::home();
    let store = &app.store;
    store.add_team(yankees().into(), Overwrite::Never).unwrap();
    let mut changes = SettingsChanges(vec![SettingChange::Rules(Some(rules))]);
    changes.save(store).unwrap();
    app.relaunch().open(MenuItem::EditTeams).choose_row("1927");
    app.press(Key::Enter);
    app
}

fn saved_yankees(app: &Driver) -> Roster {
    let saved = app.store.saved_team(YANKEES).unwrap();
    saved.contents().roster().clone()
}

fn real_runs(roster: &Roster) -> f64 {
    expected_runs(roster, &Slot::ALL, Innings::FULL)
}

fn real_runs_line(roster: &Roster) -> String {
    format!("{:.3} runs in 9 innings · Real rules", real_runs(roster))
}

#[test]
fn the_real_best_order_moves_each_batter_with_his_counts_and_is_undone() {
    let mut app = form_of_the_yankees(Rules::Real);
    app.shows(&real_runs_line(&yankees()));
    app.press(Key::Ctrl('o')).shows("Worst").hides("%");
    insta::assert_snapshot!("real_orders", app.text());

    app.press(Key::Enter);
    let best = saved_yankees(&app);
    assert!(real_runs(&best) > real_runs(&yankees()));
    for hitter in yankees().batters {
        assert!(best.batters.contains(&hitter), "{}", hitter.name);
    }
    app.shows(&real_runs_line(&best));

    app.press(Key::Ctrl('r')).shows(&real_runs_line(&yankees()));
    assert_eq!(saved_yankees(&app), yankees());
}

#[test]
fn a_key_in_the_search_switches_the_rules_for_this_form_only() {
    let mut app = form_of_the_yankees(Rules::Classic);
    app.shows("in 6 innings · Classic rules");
    app.press(Key::Ctrl('o')).shows("Worst");
    app.shows("Classic rules · 6 innings").shows("r real rules");

    // The app hears from the search only when a test waits, so its result has not come yet.
    app.keys("r");
    let text = app.text();
    assert!(text.contains("Real rules · 9 innings"), "{text}");
    assert!(text.contains('%') && !text.contains("Worst"), "{text}");

    app.keys("q").shows(&real_runs_line(&yankees()));
    assert_eq!(app.store.settings().unwrap().rules, Some(Rules::Classic));
    assert_eq!(saved_yankees(&app), yankees());
}

#[test]
fn the_real_expected_runs_follow_a_changed_average() {
    let mut app = form_of_the_yankees(Rules::Real);
    app.press(Key::Enter).shows("rescales his hits");
    app.fill_field("150");
    let weaker = saved_yankees(&app);
    assert!(real_runs(&weaker) < real_runs(&yankees()));
    app.shows(&real_runs_line(&weaker));

    app.press(Key::Enter).keys("9").hides("runs in 9 innings");
}

#[test]
fn a_position_is_shown_beside_its_batter_and_moves_with_him() {
    let leadoff = &yankees().batters[0];
    assert_eq!(
        leadoff.position,
        Some(RosterPosition::At(Position::CentreField))
    );
    let mut app = form_of_the_yankees(Rules::Classic);
    app.shows("▸ 1 CF Earle Combs");
    app.press(Key::PageDown).shows("▸ 2 CF Earle Combs");
}

#[test]
fn a_plain_team_has_no_word_of_counts_or_rules() {
    let mut app = form_of_team_a();
    app.shows("▸ 1 Rowan Pike").hides("rescales").hides("rules");
}
