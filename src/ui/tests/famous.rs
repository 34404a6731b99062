//! The famous match-ups.

use super::Driver;
use crate::analysis::real::odds::Odds;
use crate::formats::almanac::{Entry, famous_match_ups};
use crate::game::real::Format;
use crate::game::real::model::Model;
use crate::game::{Rules, Side};
use crate::store::Language;
use crate::store::Settings;
use crate::testing::NIGHT;
use crate::testing::watched_game;
use crate::ui::keys::Key;
use crate::ui::screens::{Home, MenuItem};
use crate::ui::theme::Theme;

#[test]
fn two_keys_start_the_first_and_play_ball_stays_as_it_was() {
    let mut app = Driver::home();
    app.keys("f\n ");
    let saved = watched_game(&app.store);
    assert_eq!(saved.game().rules(), Rules::Real);
    assert_eq!(
        saved.game().names().map(|name| name.as_str()).0,
        ["1927 New York Yankees", "2001 Seattle Mariners"]
    );

    app.keys("q").shows("▸ c  Continue").shows("1  Edit teams");
    assert_eq!(app.store.settings().unwrap(), Settings::default());
    app.open(MenuItem::PlayBall).shows("● Classic rules");
    app.shows("▸ Copper Foxes").shows("▸ Lantern Owls");
}

#[test]
fn the_chosen_game_has_its_own_odds_and_is_the_one_that_is_played() {
    let teams = *famous_match_ups().last().unwrap();
    let model = Model::new(&teams.map(Entry::roster), Format::STANDARD);
    let chances = Odds::new(&model).before_the_game();

    // In ASCII the odds between the cards have no room for block digits, and so can be read here.
    let mut app = Driver::with(
        Home::default(),
        Language::En,
        Theme {
            ascii: true,
            ..NIGHT
        },
    );
    let [away, home] = Side::BOTH.map(|side| app.words.percent(chances.win[side]));
    app.open(MenuItem::FamousMatchUps).press(Key::End);
    app.shows(&format!("{away} at {home}"));
    app.wait_until("the same odds between the cards", |screen| {
        let cards = screen.split_once("Exact odds");
        cards.is_some_and(|(_list, cards)| cards.contains(&away))
    });
    app.keys("\n ");
    let saved = watched_game(&app.store);
    assert_eq!(saved.game().names(), teams.map(|team| &team.name));
}

#[test]
fn picking_other_teams_starts_from_both_of_the_chosen_game() {
    let mut app = Driver::home();
    app.open(MenuItem::FamousMatchUps).keys("a");
    app.shows("▸ 1927 New York Yankees")
        .shows("▸ 2001 Seattle Mariners");
}
