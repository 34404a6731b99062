//! Seasons and series on the full screen.

use std::time::Duration;

use super::Driver;
use crate::game::real::Format;
use crate::game::real::testing::rosters;
use crate::game::roster::NinthBatter;
use crate::game::{Name, Seed};
use crate::season::{BestOf, GameId, testing};
use crate::store::{SavedSeason, Store};
use crate::ui::keys::Key;
use crate::ui::screens::{MenuItem, SeriesBoard};

/// Opens a new season of six teams from the list.
pub fn open_season(app: &mut Driver) -> &mut Driver {
    app.store
        .add_season(Name::new("Cup").unwrap(), testing::season(6, 10))
        .unwrap();
    app.open(MenuItem::Seasons).shows("Cup").keys("\n")
}

pub fn series_board(store: &Store) -> SeriesBoard {
    SeriesBoard::new(
        rosters(NinthBatter::Pitcher),
        BestOf::Three,
        Format::STANDARD,
        Seed::new(1),
        store,
    )
}

fn saved(app: &Driver) -> SavedSeason {
    app.store.season("Cup").unwrap()
}

/// Says yes to a question, after the pause that it waits for.
fn say_yes(app: &mut Driver) -> &mut Driver {
    app.advance(Duration::from_secs(1)).keys("y")
}

#[test]
fn a_day_a_week_and_the_rest_are_played_and_saved() {
    let mut app = Driver::home();
    open_season(&mut app)
        .keys(" ")
        .shows("Day 2 of 10")
        .keys("w")
        .shows("Day 9 of 10");
    app.relaunch()
        .open(MenuItem::Seasons)
        .shows("Day 9 of 10")
        .keys("\nw")
        .shows("Semifinals · Game 1");
    say_yes(app.keys("r"))
        .advance(Duration::from_secs(2))
        .shows("Best player");

    let mut at_once = testing::season(6, 10);
    at_once.play_days(u16::MAX);
    assert_eq!(saved(&app).season().games(), at_once.games());
}

#[test]
fn a_watched_game_waits_counts_at_its_end_and_stays_out_of_the_history() {
    let mut app = Driver::home();
    open_season(&mut app).keys("2\n2").shows("Bottom 2");
    app.relaunch()
        .hides("Continue")
        .open(MenuItem::Seasons)
        .shows("Cup")
        .keys("\n2")
        .shows("playing");
    app.keys("m")
        .shows("too late to manage")
        .shows("Bottom 2")
        .press(Key::End)
        .shows("Final")
        .hides("rematch");
    let played: Vec<_> = saved(&app)
        .season()
        .games()
        .iter()
        .filter(|game| game.runs.is_some())
        .copied()
        .collect();
    assert_eq!(played.len(), 1);

    app.keys("q").shows("box score").keys("\n").shows("Totals");
    assert!(app.store.history(&|| false).games.is_empty());
}

#[test]
fn a_managed_game_keeps_its_orders_in_the_season() {
    let mut app = Driver::home();
    open_season(&mut app)
        .keys("m3\nm\t")
        .press(Key::Down)
        .keys("\n");
    app.relaunch()
        .open(MenuItem::Seasons)
        .shows("Cup")
        .keys("\n ");
    let saved = saved(&app);
    let (&GameId(index), instructions) = saved
        .season()
        .kept_instructions()
        .first_key_value()
        .unwrap();
    assert_eq!(instructions.orders.len(), 1);
    assert_eq!(
        saved
            .season()
            .game(GameId(index))
            .map(|game| game.final_runs()),
        saved.season().games()[index].runs
    );
}

#[test]
fn the_form_makes_a_season_of_a_year_or_of_chosen_teams() {
    let mut app = Driver::home();
    app.open(MenuItem::Seasons)
        .keys("n1850\n")
        .shows("1901 to 2025");
    app.press(Key::Ctrl('u'))
        .keys("1927\n")
        .shows("1927 season")
        .shows("Day 1 of 154");

    app.keys("qn")
        .press(Key::Up)
        .press(Key::Right)
        .keys("\t4\n ")
        .shows("1 team chosen");
    app.keys("\n").shows("A season needs 2 to 32 teams");
    app.keys("a")
        .paste("yank 27")
        .keys("\n\n")
        .shows("My season")
        .shows("Day 1 of 4")
        .shows("1927");

    app.keys("q").finishes_work();
    say_yes(app.keys("d"))
        .finishes_work()
        .hides("My season")
        .shows("1927 season");
}

#[test]
fn a_series_shows_its_chance_goes_on_after_a_kill_and_ends_with_its_card() {
    let home = Driver::home();
    let mut app = home.second_window(series_board(&home.store));
    app.shows("Series: Night Herons")
        .shows("Game 1: ")
        .keys(" ")
        .shows("Game 2: ");
    app.relaunch()
        .open(MenuItem::Seasons)
        .shows("Game 2")
        .keys("\n")
        .shows("Game 2: ");
    app.keys("  ").shows("win the series").shows("Best player");
}
