//! Choosing the rules and the teams of a game.

use std::fs;

use super::Driver;
use crate::formats::almanac;
use crate::game::real::Extras;
use crate::game::{AnyGame, Innings, Rules};
use crate::store::{FoundTeam, Overwrite};
use crate::testing::watched_game;
use crate::ui::keys::Key;
use crate::ui::screens::MenuItem;

const CLASSIC: &str = "● Classic rules";
const REAL: &str = "● Real rules";

fn match_up() -> Driver {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall);
    app
}

/// Starts the game, throws a pitch so that it is saved, and returns it.
fn play(app: &mut Driver) -> AnyGame {
    app.keys("\n ");
    watched_game(&app.store).game().clone()
}

fn next_visit(app: &mut Driver) -> &mut Driver {
    app.relaunch().open(MenuItem::PlayBall)
}

fn names(game: &AnyGame) -> [&str; 2] {
    game.names().map(|name| name.as_str()).0
}

#[test]
fn a_newcomers_first_game_is_classic_between_the_samples() {
    let mut app = Driver::home();
    let game = play(app.press(Key::Enter));
    assert_eq!(game.rules(), Rules::Classic);
    assert_eq!(game.innings(), Innings::STANDARD);
    assert_eq!(names(&game), ["Copper Foxes", "Lantern Owls"]);
    assert_eq!(app.store.settings().unwrap().rules, None);
}

#[test]
fn the_choice_of_rules_is_remembered() {
    let mut app = match_up();
    app.shows(CLASSIC).keys("r").shows(REAL).hides(CLASSIC);
    next_visit(&mut app).shows(REAL).keys("r");
    next_visit(&mut app).shows(CLASSIC);
}

#[test]
fn the_game_has_the_innings_and_the_extras_that_were_shown() {
    let mut app = match_up();
    // Under the classic rules there are no extra innings to change.
    app.keys("er").shows("until someone wins");
    app.keys("e").shows("runner on second");
    app.keys("e+")
        .shows("at most 2")
        .finishes_work()
        .shows("Tie");
    let AnyGame::Real(game) = play(&mut app) else {
        panic!("the game is classic");
    };
    assert_eq!(game.format().innings.get(), 10);
    assert_eq!(game.format().extras, Extras::AtMost(2));
}

#[test]
fn built_in_teams_bring_the_real_rules_and_are_remembered() {
    let mut app = match_up();
    app.keys("a").shows("Almanac · Away").keys("yank 27\n");
    app.shows(REAL).keys("\ta").shows("Almanac · Home");
    let game = play(app.keys("sea 2001\n"));
    assert_eq!(game.rules(), Rules::Real);
    assert_eq!(
        names(&game),
        ["1927 New York Yankees", "2001 Seattle Mariners"]
    );
    assert_eq!(app.store.settings().unwrap().rules, None);

    assert_eq!(play(next_visit(&mut app)).fixture(), game.fixture());
}

#[test]
fn a_built_in_team_changes_the_rules_only_for_this_visit_and_can_play_classic() {
    let mut app = match_up();
    app.keys("ayank 27\n").shows(REAL);
    next_visit(&mut app).shows(CLASSIC);

    let game = play(app.keys("ayank 27\nr"));
    assert_eq!(game.rules(), Rules::Classic);
    next_visit(&mut app).shows(CLASSIC).shows("▸ 1927");
}

#[test]
fn teams_that_last_played_real_come_back_so_despite_an_older_choice() {
    let mut app = match_up();
    play(app.keys("rr").shows(CLASSIC).keys("ayank 27\n"));
    next_visit(&mut app).shows(REAL);
}

#[test]
fn leaving_the_almanac_changes_nothing() {
    let mut app = match_up();
    let before = app.finishes_work().text();
    assert_eq!(app.keys("ayank 27\x1b").text(), before);
}

#[test]
fn a_built_in_team_is_remembered_apart_from_a_copy_of_the_same_name() {
    let mut app = Driver::home();
    let mut copy = almanac::search("yank 27")[0].roster();
    copy.bench.clear();
    app.store.add_team(copy.into(), Overwrite::Never).unwrap();

    let game = play(app.open(MenuItem::PlayBall).keys("ayank 27\n"));
    assert_eq!(play(next_visit(&mut app)).fixture(), game.fixture());
    let [away, _] = app.store.settings().unwrap().last_teams.unwrap().0;
    assert!(matches!(
        app.store.find_team(&away),
        Ok(FoundTeam::BuiltIn(_))
    ));
}

#[test]
fn the_pitchers_bat_only_if_neither_league_had_a_designated_hitter() {
    let mut app = match_up();
    app.keys("ayank 27\n\tacubs 1906\n")
        .shows("9 P  Waite Hoyt");
    app.hides(" DH ").keys("asea 2001\n").hides("9 P ");
    app.shows("DH Edgar Martinez").shows("P  Waite Hoyt");
}

#[test]
fn a_team_from_the_home_screens_almanac_waits_for_an_opponent() {
    let mut app = Driver::home();
    app.open(MenuItem::Almanac).keys("mets 86\n").shows(REAL);
    let game = play(app.keys("ared sox 04\n"));
    assert_eq!(names(&game), ["1986 New York Mets", "2004 Boston Red Sox"]);

    // The last home team does not meet itself.
    app.keys("q").open(MenuItem::Almanac).keys("red sox 04\n");
    assert_eq!(
        names(&play(&mut app)),
        ["2004 Boston Red Sox", "1986 New York Mets"]
    );
}

#[test]
fn settings_that_cannot_be_read_are_left_alone_by_a_change_of_rules() {
    let mut app = Driver::home();
    let path = app.store.root().join("settings.json");
    fs::write(&path, "{").unwrap();
    next_visit(&mut app)
        .keys("r")
        .shows(REAL)
        .hides("Not saved");
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn typing_finds_a_saved_team_or_a_built_in_one() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall)
        .keys("/토끼\n")
        .shows("▸ 달빛 토끼즈");
    app.keys("\t1927 yank\n")
        .shows("Babe Ruth")
        .shows("● Real rules");
}

#[test]
fn the_innings_are_remembered_for_each_set_of_rules() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall)
        .shows("6 innings")
        .keys("+")
        .shows("7 innings");
    app.relaunch().open(MenuItem::PlayBall).shows("7 innings");
    app.keys("r").shows("9 innings");
}
