//! A player's details, the team's colours and the league's line.

use std::fs;

use ratatui::style::Color;

use super::steps::{
    COLOURS, DETAILS, LEAGUE, PITCHERS, blank_form, form_of_herons, form_of_team_a, herons_called,
    saved_roster,
};
use crate::game::roster::{NinthBatter, Position, RosterPosition};
use crate::testing::gulls;
use crate::ui::keys::Key;

#[test]
fn names_and_averages_alone_make_the_file_that_the_release_wrote() {
    let mut app = blank_form();
    app.fill_field("Harbor Gulls");
    for batter in gulls().batters {
        app.fill_field(batter.name.as_str());
        app.fill_field(&batter.average.to_string());
    }
    app.fill_field(gulls().pitcher.as_str());

    let name = "teams/harbor-gulls-ee6387af.json";
    let released = fs::read(format!("tests/fixtures/v1/{name}")).unwrap();
    assert_eq!(fs::read(app.store.root().join(name)).unwrap(), released);
}

#[test]
fn an_average_out_of_range_is_refused_alone_and_held_with_at_bats() {
    let mut app = form_of_team_a();
    app.press(Key::Enter).fill_field(".750");
    app.shows("give hits and at-bats");
    app.press(Key::Ctrl('u')).fill_field("30/40");
    app.shows("He bats .750. The classic rules hold it at .499.");
    assert_eq!(saved_roster(&app, "A").batters[0].stats.hits, Some(30));
}

#[test]
fn a_hitter_s_line_is_typed_field_by_field() {
    let mut app = form_of_team_a();
    app.press(DETAILS).keys("07\n유격수\n40\n12\n3\n0\n2\n5\n");
    app.shows("AVG .300  OBP .378  SLG .525");
    app.press(Key::Esc).shows("▸ 1 SS Rowan Pike");

    let hitter = &saved_roster(&app, "A").batters[0];
    assert_eq!(hitter.number.unwrap().to_string(), "07");
    assert_eq!(
        hitter.position,
        Some(RosterPosition::At(Position::Shortstop))
    );
    assert_eq!(hitter.average.thousandths(), 300);
    assert_eq!((hitter.stats.walks, hitter.stats.steals), (Some(5), None));
}

#[test]
fn a_pitcher_s_innings_are_typed_in_either_way() {
    for innings in ["63.2", "63 2/3", "63⅔"] {
        let mut app = form_of_team_a();
        app.press(PITCHERS).press(DETAILS).keys("\n\n\n");
        app.fill_field("63.5").shows("whole innings and thirds");
        app.press(Key::Ctrl('u')).fill_field(innings).keys("\n21\n");
        app.shows("ERA 2.97");
        assert_eq!(saved_roster(&app, "A").starter.stats.outs, Some(191));
    }
}

#[test]
fn impossible_counts_are_explained_and_saved_only_once_they_agree() {
    let mut app = form_of_herons();
    app.press(DETAILS).keys("9\n\n140").hides("not saved");
    app.press(Key::Enter)
        .shows("not saved: there are more hits");
    let hitter = &saved_roster(&app, "A").batters[0];
    assert_eq!(hitter.stats, herons_called("A").batters[0].stats);
    assert_eq!(hitter.number.unwrap().to_string(), "9");

    app.press(Key::Esc).shows("impossible counts");
    app.press(DETAILS).keys("\n\n\n63\n").shows("✓ Saved");
    let hitter = &saved_roster(&app, "A").batters[0];
    assert_eq!(hitter.stats.at_bats, Some(140));
    assert_eq!(hitter.average.thousandths(), 450);
}

#[test]
fn the_colours_are_saved_and_shown_in_a_swatch() {
    let mut app = form_of_team_a();
    app.press(COLOURS).press(Key::Tab).fill_field("금색");
    app.shows("give the main colour first");
    app.press(Key::BackTab).fill_field("0C2340");

    let colours = saved_roster(&app, "A").colours.unwrap();
    assert_eq!(colours.primary.to_string(), "#0c2340");
    assert_eq!(colours.secondary.unwrap().to_string(), "#ffc72c");
    let buffer = app.buffer(80, 24);
    let lettering = (Color::from_u32(0xffc72c), Color::from_u32(0x0c2340));
    let mut names = buffer.content.iter().filter(|cell| cell.symbol() == "A");
    assert!(names.any(|cell| (cell.fg, cell.bg) == lettering));
}

#[test]
fn a_league_is_given_to_a_team_that_had_none() {
    let mut app = form_of_team_a();
    app.press(LEAGUE)
        .keys("Harbor League\nP\n5,000,000\n1250000\n");
    let league = saved_roster(&app, "A").league.unwrap();
    assert_eq!(league.name.unwrap().as_str(), "Harbor League");
    assert_eq!(league.ninth_batter, NinthBatter::Pitcher);
    assert_eq!(league.batting.at_bats, Some(5_000_000));
    app.shows("AVG .250");
}

#[test]
fn a_larger_window_shows_more_panes_at_once() {
    let mut app = form_of_herons();
    insta::assert_snapshot!("form_120x36", app.text_at(120, 36));
    insta::assert_snapshot!("form_160x40", app.text_at(160, 40));
}
