//! Finding a built-in team, looking through it, and copying it.

use super::Driver;
use crate::formats::almanac;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;

const YANKEES: &str = "1927 New York Yankees";
const COPY: &str = "My 1927 Yankees";

fn searching(text: &str) -> Driver {
    let mut app = Driver::home();
    app.open(MenuItem::Almanac).keys(text);
    app
}

#[test]
fn a_team_is_found_by_typing_or_pasting_in_either_language() {
    let chosen_row = format!("▸ {YANKEES}");
    searching("yank 27").shows("1 team ").shows(&chosen_row);
    searching("양키스 27").shows("1 team ").shows(&chosen_row);
    let mut app = searching("");
    app.paste(" mariners\t2001\n").shows("1 team ");
    app.shows("AL 116-46").shows("Ichiro Suzuki");
}

#[test]
fn with_nothing_typed_every_team_is_listed_and_the_famous_lead() {
    let mut app = searching("cubs");
    app.hides(YANKEES).press(Key::Ctrl('u')).shows("2706 teams");
    app.shows(&format!("▸ {YANKEES}")).shows("Babe Ruth");
    app.press(Key::Down).shows("▸ 2001 Seattle Mariners");
    app.hides("Babe Ruth");
}

#[test]
fn a_slip_lists_the_nearest_teams_and_nonsense_leaves_nothing_to_pick() {
    searching("yankes 1927").shows("nearest").shows(YANKEES);

    let mut app = searching("qqqqqq");
    let before = app.shows("No team fits").text();
    for key in [Key::Enter, Key::Ctrl('s'), Key::Tab, Key::Down] {
        assert_eq!(app.press(key).text(), before);
    }
}

#[test]
fn tab_goes_through_every_player_and_round_to_the_first_page() {
    let mut app = searching("dodgers 2024");
    let first_page = app.text();
    let mut pages = first_page.clone();
    while app.press(Key::Tab).text() != first_page {
        pages += &app.text();
    }
    let roster = almanac::search("dodgers 2024")[0].roster();
    let hitters = roster.hitters().map(|(_, hitter)| &hitter.name);
    for name in hitters.chain(roster.pitchers().map(|(_, pitcher)| &pitcher.name)) {
        // A long name is cut short.
        let start: String = name.as_str().chars().take(12).collect();
        assert!(pages.contains(&start), "no {name} in\n{pages}");
    }
    app.press(Key::BackTab).shows("Bench");
}

#[test]
fn the_help_has_the_whole_notice() {
    let text = searching("").press(Key::Function(1)).text();
    for word in almanac::NOTICE.split(' ') {
        assert!(text.contains(word), "no {word} in\n{text}");
    }
}

#[test]
fn a_copy_opens_in_the_form_and_keeps_its_staff_through_an_edit() {
    let mut app = searching("yank 27");
    app.press(Key::Ctrl('s')).shows("Saved My 1927");
    app.shows("Real rules");
    app.keys(" Jr\n").press(Key::Esc).shows("Edit teams");

    let built_in = almanac::search(YANKEES)[0].roster();
    let copy = app.store.saved_team(COPY).unwrap();
    let leadoff = format!("{} Jr", built_in.batters[0].name);
    assert_eq!(copy.roster().batters[0].name.as_str(), leadoff);
    assert_eq!(copy.roster().other_pitchers, built_in.other_pitchers);
    app.keys("q").shows("Play ball");
}

#[test]
fn a_second_copy_takes_a_free_name() {
    let mut app = Driver::home();
    app.open(MenuItem::ViewTeams);
    app.keys("ayank 27\n Jr\n").press(Key::Esc);
    let first = app.store.saved_team(COPY).unwrap();

    app.keys("ayank 27\n").shows(&format!("Saved {COPY} 2."));
    let first_now = app.store.saved_team(COPY).unwrap();
    assert_eq!(first_now.roster(), first.roster());
    assert!(app.store.saved_team(&format!("{COPY} 2")).is_ok());
}

#[test]
fn a_copy_that_cannot_be_saved_says_so_and_opens_no_form() {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams).keys("a").break_saving();
    app.press(Key::Enter).shows(".lock").shows("+ New team");
    app.mend_saving().wake();
    assert!(app.store.saved_team(COPY).is_err());
}
