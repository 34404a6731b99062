//! Clicks and the wheel.

use std::time::Duration;

use ratatui::layout::Position;

use super::Driver;
use super::every_screen::scorer_board;
use super::seasons::open_season;
use crate::game::Pair;
use crate::game::battle::BattleKind;
use crate::store::Language;
use crate::testing::game;
use crate::ui::keys::Key;
use crate::ui::mouse::Gesture::{Click, WheelDown, WheelUp};
use crate::ui::screens::{BattleBoard, Board, MenuItem};
use crate::words::Words;

const MIDDLE: Position = Position::new(40, 12);

fn board() -> Driver {
    let mut app = Driver::on(Board::replay(game(7, 6)));
    app.shows("%");
    app
}

fn beneath(place: Position, rows: u16) -> Position {
    Position::new(place.x, place.y + rows)
}

#[test]
fn two_clicks_lead_to_the_first_pitch() {
    Driver::home()
        .click("Play ball")
        .click("play ball")
        .shows("Top 1");
}

#[test]
fn a_hint_in_the_footer_does_what_its_key_does() {
    let (mut clicked, mut pressed) = (board(), board());
    clicked.click("Space pitch").click("next batter");
    pressed.keys(" \n");
    assert_eq!(clicked.text(), pressed.text());
    assert_ne!(clicked.text(), board().text());

    let mut app = Driver::home();
    app.click("↓ choose")
        .shows("▸ f")
        .click("↑")
        .click("↑")
        .shows("▸ 4");
}

#[test]
fn a_list_is_chosen_by_one_click_and_opened_by_the_next() {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams)
        .click("Lantern Owls")
        .shows("▸ Lantern Owls");
    app.hides("F3").click("▸ Lantern Owls").shows("F3");
}

#[test]
fn a_click_in_the_other_list_moves_the_focus_there() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall);
    let first_of_home = beneath(app.place_of("Home"), 1);
    app.mouse(Click, beneath(first_of_home, 3))
        .press(Key::Up)
        .keys("\n");
    let screen = app.text();
    assert!(
        screen.contains("Copper Foxes") && screen.contains("구름 고래즈"),
        "{screen}"
    );
}

#[test]
fn the_wheel_moves_a_list_and_stops_at_its_end() {
    let mut app = Driver::home();
    app.open(MenuItem::Settings);
    app.mouse(WheelUp, MIDDLE).shows("▸ Language");
    app.mouse(WheelDown, MIDDLE).shows("▸ Colours");
}

#[test]
fn the_wheel_scrolls_the_pane_that_it_is_over() {
    let mut app = board();
    app.keys("\n\n\n\n\n\n\n\n").hides("Top 1: Harbor");
    for _ in 0..10 {
        app.mouse(WheelUp, Position::new(40, 20));
    }
    app.shows("Top 1: Harbor");
}

#[test]
fn the_wheel_enters_no_pitch_for_a_scorer() {
    let mut app = Driver::on(scorer_board(Words(Language::En)));
    let before = app.shows("%").text();
    assert_eq!(
        app.mouse(WheelUp, MIDDLE).mouse(WheelDown, MIDDLE).text(),
        before
    );
}

#[test]
fn a_click_moves_to_a_field_and_within_it() {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams).press(Key::Down).keys("\n\t");
    app.click("Kettle")
        .click("Kettle")
        .keys("Mc")
        .shows("Vix McKettle");
    app.click("Colours").shows("navy");
}

#[test]
fn a_tile_leads_on_or_back_to_its_half() {
    let mut app = board();
    let fourth = app.place_of("4    ");
    app.mouse(Click, beneath(fourth, 2)).shows("Bottom 4 ·");
    let second = app.place_of("2    ");
    app.mouse(Click, beneath(second, 1)).shows("Top 2 ·");
}

#[test]
fn the_chart_leads_back_and_then_on_again() {
    let mut app = board();
    app.press(Key::End).keys("w");
    app.mouse(Click, Position::new(8, 10)).shows("Top 1 ·");
    app.mouse(Click, Position::new(77, 10)).shows("Final ·");
}

#[test]
fn a_scorer_can_enter_a_play_with_the_mouse_alone() {
    let scorer = || Driver::on(scorer_board(Words(Language::En)));
    let (mut clicked, mut pressed) = (scorer(), scorer());
    clicked.click("b   ball").click("1-9 in play");
    // The fielders' numbers are on the park, which is the first thing beneath the line score.
    let screen = clicked.text();
    let outfield = (5..)
        .zip(screen.lines().skip(5))
        .find(|(_, row)| row.contains('7'));
    let (y, row) = outfield.unwrap();
    let x = row.chars().position(|character| character == '7').unwrap();
    clicked
        .mouse(Click, Position::new(x as u16, y))
        .click("double")
        .click("accept");
    pressed.keys("b7d\n");
    assert_eq!(
        clicked.shows("%").text(),
        pressed.shows("%").shows("to left").text()
    );
}

#[test]
fn a_cell_of_the_zone_is_a_swing_or_a_pitch() {
    let setup = super::battles::played(BattleKind::Zone).setup;
    let players = Pair::new("human".to_owned(), "level2".to_owned());
    let mut app = Driver::on(BattleBoard::local(setup, players));
    app.shows("pick cell");
    let screen = app.text();
    let (y, row) = (0..)
        .zip(screen.lines())
        .skip(5)
        .find(|(_, row)| row.contains('9'))
        .unwrap();
    let x = row.chars().position(|character| character == '9').unwrap();
    app.mouse(Click, Position::new(x as u16 + 2, y + 1));
    app.wait_until("a 9 in the log", |text| text.contains("human swings at 9"));
}

#[test]
fn a_season_has_tabs_and_rows() {
    let mut app = Driver::home();
    open_season(&mut app).click("Schedule").shows("‹");
    let first_day = app.text();
    assert_ne!(app.click("›").text(), first_day);
    assert_eq!(app.click("‹").text(), first_day);
}

#[test]
fn a_question_is_answered_only_by_its_buttons() {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams).press(Key::Down).keys("d");
    app.mouse(Click, Position::new(5, 2)).shows("yes");
    assert_eq!(app.store.teams().teams.len(), 4);
    app.click("yes");
    assert_eq!(app.store.teams().teams.len(), 3);
}

#[test]
fn a_click_beside_a_popup_closes_it_and_does_no_more() {
    let mut app = board();
    let before = app.text();
    let tile = beneath(app.place_of("6    "), 1);
    app.keys("?").mouse(Click, Position::new(78, tile.y));
    assert_eq!(app.text(), before);
    app.keys("?").click("Finish the game").shows("Final");
}

#[test]
fn the_setting_turns_the_mouse_off() {
    let mut app = Driver::home();
    app.open(MenuItem::Settings);
    let row = app.place_of("Mouse");
    app.mouse(Click, Position::new(50, row.y));
    assert!(!app.store.settings().unwrap().mouse && !app.app.wants_the_mouse());
    app.click("back").shows("Language");
}

#[test]
fn a_clicked_row_stays_under_the_pointer() {
    let mut app = Driver::home();
    app.open(MenuItem::FamousMatchUps);
    let row = app.place_of("1929 Athletics");
    app.mouse(Click, row);
    assert_eq!(app.place_of("1929 Athletics"), row);
    app.mouse(Click, row).shows("Top 1").shows("1929 Athletics");
}

#[test]
fn a_double_click_does_not_fall_through_to_the_next_screen() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall).keys("/yank 27");
    let row = app.place_of("1927 New York");
    let after_one = app.mouse(Click, row).finishes_work().text();
    assert_eq!(app.mouse(Click, row).text(), after_one);
}

#[test]
fn a_tile_leads_to_the_same_place_however_often_it_is_clicked() {
    let mut app = board();
    let tile = beneath(app.place_of("4    "), 1);
    let at_the_start = app.mouse(Click, tile).text();
    app.advance(Duration::from_secs(1));
    assert_eq!(app.mouse(Click, tile).text(), at_the_start);
}

#[test]
fn the_form_takes_a_new_player_and_a_colour_by_clicks() {
    let mut app = Driver::home();
    app.open(MenuItem::EditTeams).press(Key::Down).keys("\n");
    app.click("Pitchers")
        .click("Add a pitcher")
        .keys("Ace Newt\t")
        .shows("2 Ace Newt");
    app.click("Colours")
        .click("navy")
        .click("Second")
        .click("gold")
        .keys("\t");
    let saved = app.store.saved_team("Copper Foxes").unwrap();
    let colours = saved.roster().colours.unwrap();
    assert!(colours.primary.blue > colours.primary.red && colours.secondary.is_some());
}
