//! Setting up a league, and watching it.

use super::Driver;
use crate::ui::keys::Key;

#[test]
fn a_league_is_set_up_played_and_one_of_its_games_watched() {
    let mut app = Driver::home();
    app.keys("9 \t")
        .press(Key::Left)
        .press(Key::Left)
        .keys("\t\t \t \t \n")
        .shows("Final")
        .shows("solved against random: 2-0-0");
    app.keys("+")
        .shows("game 2 of 2")
        .keys("\n")
        .shows("Round 1/31")
        .press(Key::End)
        .shows("solved wins");
}
