//! Managing a game on the full screen.

use std::time::Duration;

use super::Driver;
use crate::game::real::testing::{managed_game, rosters};
use crate::game::real::{Extras, Format, Managers, Order};
use crate::game::roster::NinthBatter;
use crate::game::{AnyGame, Innings, Seed};
use crate::store::Bookmark;
use crate::testing::watched_game;
use crate::ui::keys::Key;
use crate::ui::screen::Effect;
use crate::ui::screens::{Board, LineupCard, MenuItem};
use crate::view::managing::LineupCards;

/// Returns the lineup card of a game that ends after so many `innings`.
pub fn lineup_card(managers: Managers, innings: u8) -> LineupCard {
    let format = Format::new(Innings::new(innings).unwrap(), Extras::AtMost(0));
    let cards = LineupCards::usual(rosters(NinthBatter::Pitcher), format, managers);
    LineupCard::new(cards, |cards, _| {
        Effect::replace(Board::managed(cards, Seed::new(3)))
    })
}

fn board(managers: Managers) -> Driver {
    Driver::on(Board::new(managed_game(
        NinthBatter::Pitcher,
        Format::STANDARD,
        managers,
        3,
    )))
}

fn orders(app: &Driver) -> Vec<Order> {
    let saved = watched_game(&app.store);
    let AnyGame::Real(game) = saved.game() else {
        panic!("the game is a real one");
    };
    let given = game.source().instructions().unwrap().orders.iter();
    given.map(|given| given.order).collect()
}

fn place(app: &Driver) -> Bookmark {
    watched_game(&app.store).bookmark().clone()
}

#[test]
fn the_win_chance_moves_with_the_card_and_the_review_counts_the_change() {
    let mut app = Driver::on(lineup_card(Managers::Home, 2));
    app.shows("Win chance of Pine Martens")
        .hides("with the changes");
    app.keys(" ")
        .press(Key::Right)
        .press(Key::End)
        .keys(" ")
        .shows("cannot change places");
    app.press(Key::Left)
        .press(Key::End)
        .keys(" ")
        .press(Key::Right)
        .keys(" ");
    app.shows("P  Deep Snow").shows("with the changes)");

    app.keys("\nf").shows("Leave the rest").keys("y");
    app.keys("m")
        .shows("Changes to the lineup card")
        .shows("The best that you passed up");
}

#[test]
fn an_order_is_carried_out_and_survives_a_kill() {
    let mut app = board(Managers::Home);
    app.keys("m")
        .shows("Win chance of Pine Martens")
        .shows("Intentional walk: Wader");
    app.press(Key::Down).press(Key::Enter).hides("Play on");
    assert_eq!(
        (orders(&app), place(&app).pitches),
        (vec![Order::IntentionalWalk], 1)
    );

    app.relaunch()
        .open(MenuItem::Continue)
        .keys("m")
        .shows("0 out, 1st")
        .shows("Intentional walk: Glider");
}

#[test]
fn the_dugout_leaves_no_half_of_a_block_letter() {
    const WIDTH: u16 = 200;
    let mut app = board(Managers::Away);
    for _batter in 0..4 {
        app.press(Key::Enter);
        let boards = [48, 52, 55].map(|height| app.buffer(WIDTH, height));
        app.keys("m").shows("Play on");
        for board in boards {
            let screen = app.text_at(WIDTH, board.area.height);
            let top = screen.lines().position(|row| row.contains(" Dugout "));
            let top = top.unwrap() as u16;
            // The batter's name is in these columns, and the park is not.
            for x in 0..40 {
                let at_the_edge = [top - 1, top].map(|y| board[(x, y)].symbol());
                assert_ne!(at_the_edge, ["█", "█"], "{screen}");
            }
        }
        app.press(Key::Esc);
    }
}

#[test]
fn looking_back_takes_no_decision_back_even_after_a_kill() {
    let mut app = board(Managers::Home);
    app.keys("   ")
        .press(Key::Left)
        .keys("m")
        .shows("No decision can be taken back");
    app.relaunch()
        .open(MenuItem::Continue)
        .press(Key::Home)
        .keys("m")
        .shows("No decision can be taken back");
    app.press(Key::End).shows("This is where the game stands.");
    assert_eq!(place(&app).pitches, 3);
    app.keys("m").shows("Play on");
}

#[test]
fn with_the_advice_off_a_skip_stops_only_for_the_pitcher_who_can_then_be_left_in() {
    let mut app = board(Managers::Home);
    app.keys("mv")
        .hides("Change")
        .hides("Win chance of")
        .keys("\x1b");
    app.press(Key::End)
        .shows("Branch is due out")
        .hides("Pitching change");
    let stopped_at = place(&app).pitches;
    app.keys("m")
        .shows("Leave him in: Branch")
        .press(Key::Down)
        .press(Key::Enter);
    assert_eq!(
        (orders(&app), place(&app).pitches),
        (vec![Order::LeaveHimIn], stopped_at)
    );
    app.press(Key::End).shows("Branch is due out");
    assert!(place(&app).pitches > stopped_at);
    assert!(!app.store.settings().unwrap().advice);
}

#[test]
fn autoplay_stops_where_a_skip_does_and_space_plays_on() {
    let mut skipping = board(Managers::Away);
    skipping
        .press(Key::End)
        .shows("points. m opens the dugout.");
    let stop = place(&skipping).pitches;

    let mut app = board(Managers::Away);
    app.keys("a");
    for _ in 0..=stop {
        app.advance(Duration::from_secs(2)).finishes_work();
    }
    app.shows("m opens the dugout");
    assert_eq!(place(&app).pitches, stop);
    app.advance(Duration::from_secs(5));
    assert_eq!(place(&app).pitches, stop);
    app.keys("  ");
    assert_eq!(place(&app).pitches, stop + 2);
}

#[test]
fn a_replay_takes_no_orders() {
    let game = managed_game(NinthBatter::Pitcher, Format::STANDARD, Managers::Home, 3);
    let mut app = Driver::on(Board::replay(game));
    app.keys(" m")
        .hides("Play on")
        .press(Key::End)
        .shows("Final")
        .shows("m review");
}

#[test]
fn a_match_up_leads_to_managing_and_to_a_series() {
    let mut app = Driver::home();
    app.open(MenuItem::PlayBall)
        .keys("m1")
        .shows("Lineup card")
        .keys("\n")
        .shows("m dugout");
    app.keys(" q")
        .shows("Continue")
        .open(MenuItem::FamousMatchUps)
        .keys("b3")
        .shows("Best of 3");
}
