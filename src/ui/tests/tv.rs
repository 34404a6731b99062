//! The TV view.

use super::Driver;
use super::every_screen::scorer_board;
use crate::game::{Game, Innings, Pair, Seed};
use crate::store::Language;
use crate::testing::{game, named};
use crate::ui::keys::Key;
use crate::ui::screens::Board;
use crate::words::Words;

#[test]
fn every_key_works_in_the_tv_view_and_one_key_leads_back() {
    let board = || Driver::on(Board::replay(game(7, 6)));
    let (mut on_tv, mut on_board) = (board(), board());
    on_tv
        .keys("j")
        .hides("help")
        .keys("  \n3")
        .press(Key::Left)
        .keys("j");
    on_board.keys("  \n3").press(Key::Left);
    assert_eq!(on_tv.shows("%").text(), on_board.shows("%").text());
}

#[test]
fn it_stays_up_when_the_game_ends() {
    let mut app = Driver::on(Board::replay(game(7, 6)));
    app.keys("j")
        .press(Key::End)
        .shows("j board")
        .click("j board")
        .shows("Star of the game");
}

#[test]
fn a_game_can_be_scored_in_it() {
    let scorer = || Driver::on(scorer_board(Words(Language::En)));
    let (mut on_tv, mut on_board) = (scorer(), scorer());
    on_tv.keys("jbs8d").shows("Double 8").keys("\nj");
    on_board.keys("bs8d\n");
    assert_eq!(on_tv.shows("%").text(), on_board.shows("%").text());
}

#[test]
fn a_tiny_window_gets_the_same_in_ordinary_characters() {
    let mut app = Driver::on(Board::replay(game(7, 6)));
    let screen = app.keys("j").text_at(44, 4);
    assert_eq!(app.text_at(40, 12).matches('◇').count(), 3);
    for wanted in ["Harbor Gulls", "▲1", "S ○ ○", "◇"] {
        assert!(screen.contains(wanted), "{wanted} in\n{screen}");
    }
}

#[test]
fn a_name_gets_block_letters_whatever_the_other_team_is_called() {
    for (other, is_drawn) in [("구름 고래즈", true), ("阪神", false)] {
        let teams = Pair::new(named(other), named("Lantern Owls"));
        let mut app = Driver::on(Board::replay(Game::play(
            teams,
            Innings::STANDARD,
            Seed::new(1),
        )));
        let screen = app.keys("j").hides("Lantern Owls").text();
        assert_eq!(screen.contains(other), !is_drawn, "{screen}");
    }
}
