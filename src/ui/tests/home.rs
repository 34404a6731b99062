//! The home screen.

use super::Driver;
use crate::testing::game;
use crate::ui::keys::Key;
use crate::ui::screens::Board;

#[test]
fn playing_comes_first_the_battles_lower_and_quit_last() {
    let mut app = Driver::home();
    let rows = [
        "Play ball",
        "Big-league game",
        "Play a season",
        "Keep score",
        "Code battles",
        "Quit",
    ]
    .map(|item| app.place_of(item).y);
    assert!(rows.is_sorted_by(|a, b| a < b), "{rows:?}");
}

#[test]
fn the_sideways_arrows_change_columns() {
    let mut app = Driver::home();
    app.press(Key::Right)
        .shows("▸ 1  Edit teams")
        .press(Key::Left)
        .shows("▸ 3  Play ball");
}

#[test]
fn the_latest_results_are_listed() {
    let game = game(7, 6);
    let runs = game.final_runs();
    let mut app = Driver::on(Board::new(game));
    app.press(Key::End).relaunch().shows("Harbor Gulls");
    let row = usize::from(app.place_of("Harbor Gulls").y);
    let screen = app.text();
    assert!(
        screen
            .lines()
            .nth(row)
            .unwrap()
            .ends_with(&runs.0[0].to_string()),
        "{screen}"
    );
}
