//! Setting up a league, watching it, and saving it.

use std::fs;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::Driver;
use crate::battle::Setup;
use crate::battle::league::{FoundState, League, MOST_GAMES};
use crate::game::Seed;
use crate::game::battle::{BattleKind, Rounds};
use crate::testing::scratch_store;
use crate::ui::keys::Key;
use crate::ui::screens::{LeagueTable, MenuItem};

/// Long enough for the screen's next save, and for the app to try a failed one again.
const A_WHILE: Duration = Duration::from_secs(3);
const SAVE_IS_FAILING: &str = "Not saved, trying again";

/// A folder that holds a league's state file.
struct StateFolder(TempDir);

impl StateFolder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Returns the number of games whose results the file called `name` holds.
    fn games_in(&self, name: &str) -> usize {
        let text = fs::read_to_string(self.path(name)).unwrap();
        let state: Value = serde_json::from_str(&text).unwrap();
        state["results"].as_str().unwrap().len()
    }

    /// Makes saving fail, by putting a folder in the place of the state file.
    fn break_saving(&self) {
        fs::remove_file(self.path("cup.json")).unwrap();
        fs::create_dir(self.path("cup.json")).unwrap();
    }

    fn mend_saving(&self) {
        fs::remove_dir(self.path("cup.json")).unwrap();
    }
}

/// Returns the screen of a league of two bots that is kept in cup.json. No game has begun.
fn saved_league(games: u64, rounds: u32) -> (StateFolder, LeagueTable) {
    let (folder, store) = scratch_store();
    let folder = StateFolder(folder);
    let rounds = Rounds::try_from(rounds).unwrap();
    let setup = Setup::new(BattleKind::Zone, rounds, Seed::new(1));
    let bots = ["random", "level2"].map(String::from);
    let league = League::new(&store, setup, &bots, games).unwrap();
    let file = FoundState::read(&folder.path("cup.json"))
        .unwrap()
        .keep(&league)
        .unwrap();
    let screen = LeagueTable::new(league, NonZeroUsize::MIN).saved_in(Some(file));
    (folder, screen)
}

fn league_of_two_games() -> (StateFolder, LeagueTable) {
    saved_league(2, 1)
}

/// Opens a league that is too long to end during a test, and waits for its first results.
fn league_under_way() -> (StateFolder, Driver) {
    let (folder, screen) = saved_league(MOST_GAMES, 500);
    let mut app = Driver::on(screen);
    // The cross table has no percentages until a game has been played.
    app.shows("%");
    (folder, app)
}

/// Returns the number of games that the screen says have been played, out of [`MOST_GAMES`].
fn games_shown(app: &mut Driver) -> usize {
    let text = app.text();
    let (before, _) = text.split_once(&format!("/{MOST_GAMES} games")).unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

/// Moves down the setup screen to the row with this label.
fn choose_row(app: &mut Driver, label: &str) {
    const MORE_THAN_THE_ROWS: usize = 20;
    for _ in 0..MORE_THAN_THE_ROWS {
        if app.text().contains(&format!("▸ {label}")) {
            return;
        }
        app.press(Key::Tab);
    }
    panic!("no row {label:?} in\n{}", app.text());
}

#[test]
fn a_league_is_set_up_played_and_one_of_its_games_watched() {
    let mut app = Driver::home();
    app.open(MenuItem::League);
    // The first row changes from zone to digits, and twenty games go down to ten and then to two.
    app.press(Key::SPACE);
    choose_row(&mut app, "Games each");
    app.press(Key::Left).press(Key::Left);
    for bot in ["level1", "level2", "level3", "boss"] {
        choose_row(&mut app, bot);
        app.press(Key::SPACE);
    }

    app.press(Key::Enter)
        .shows("Final")
        .shows("solved against random: 2-0-0");

    app.keys("s").shows("Saved as");
    app.press(Key::Char('+')).shows("game 2 of 2");
    app.press(Key::Enter).shows("Round 1/31");
    app.press(Key::End).shows("solved wins");
}

#[test]
fn a_running_league_is_saved_now_and_then_and_not_at_every_report() {
    let (folder, mut app) = league_under_way();
    let shown = games_shown(&mut app);
    assert_eq!(folder.games_in("cup.json"), 0);

    app.advance(Duration::from_millis(500));
    assert!(folder.games_in("cup.json") >= shown);
}

#[test]
fn leaving_in_mid_league_saves_the_games_so_far() {
    let (folder, mut app) = league_under_way();
    let shown = games_shown(&mut app);

    app.press(Key::Esc);
    assert!(!app.app.is_running());
    assert!(folder.games_in("cup.json") >= shown);
}

#[test]
fn a_failing_save_is_shown_and_the_games_go_on_until_it_works_again() {
    let (folder, mut app) = league_under_way();
    folder.break_saving();
    app.advance(A_WHILE).shows(SAVE_IS_FAILING);

    // A key clears the notice, but not the warning.
    app.press(Key::Down).shows(SAVE_IS_FAILING);
    let shown = games_shown(&mut app);

    folder.mend_saving();
    app.advance(A_WHILE)
        .shows("Everything is saved now")
        .hides(SAVE_IS_FAILING);
    assert!(folder.games_in("cup.json") >= shown);
}

#[test]
fn a_last_save_that_fails_is_tried_again_and_quitting_asks_first() {
    let (folder, screen) = league_of_two_games();
    folder.break_saving();
    let mut app = Driver::on(screen);
    app.shows("Final").shows(SAVE_IS_FAILING);

    app.press(Key::Esc).advance(A_WHILE).shows("Quit anyway?");

    folder.mend_saving();
    app.advance(A_WHILE).hides(SAVE_IS_FAILING);
    assert_eq!(folder.games_in("cup.json"), 2);
}

#[test]
fn results_go_beside_a_state_file_that_somebody_else_has_written() {
    let (folder, screen) = league_of_two_games();
    fs::write(folder.path("cup.json"), "theirs").unwrap();

    Driver::on(screen).shows("Something else wrote that file");
    let theirs = fs::read_to_string(folder.path("cup.json")).unwrap();
    assert_eq!(theirs, "theirs");
    assert_eq!(folder.games_in("cup-2.json"), 2);
}
