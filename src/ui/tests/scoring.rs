//! Keeping score on the full screen.

use super::Driver;
use crate::formats::notation::word_of;
use crate::game::real::{BoxScore, Game};
use crate::game::{Pair, Side};
use crate::store::Overwrite;
use crate::testing::{herons, sample_game};
use crate::ui::keys::Key;
use crate::ui::screens::{Home, MenuItem};

/// Atlanta at Cincinnati on 23 June 2023, a half inning to a row. A full stop is Enter, `^` is the
/// up arrow, and spaces only divide the turns.
const REAL_GAME: [&str; 17] = [
    "cbbbf7s. bbb9s+. c7s*+. bbbf4. fbsfbs bffb8h. cbbbb ffbbrw.ff9d. cf63.",
    "b7. cbbbss bb3p.",
    "cbffff7. bffbf8. cc8.",
    "f8d. bsbffb8h. bffff31. fbbfb7. bbbcfb 3p.",
    "bbfff5. fb7s. 9. cfffbs",
    "bbfbb cbbsr.s br.fbfbs 9h. cfbs",
    "ccbbs s8s. p. brk1341+.bsff7s. brm2.fss",
    "bbcfb8h. h scbbrw.b7. p. 53. bcfbbs",
    "bc7s. sbb7h. b53. 8. p. c9s. bs53.",
    "h h scb8s+*+. fsr.bbs fbbb9h. p. bbbcb b9. ccc",
    "cbbff43. p. 7. cbbbfb scr.bffb9.",
    "bbbb ccbrp.8+. s8s. fbbf8t. bbbccffb p. fcr-*x132.s",
    "p. bb7. c7. ssbbb8s. bc9d. csbbs",
    "bsfs cbfffs 8s. cbb9.",
    "p. bfffs 7h. sfbs bcfbfbf7h. cb8h. cfs",
    "p. bfbfbb bbsc2. 8. bfsfbr.f9.",
    "p. 3p. bbbffb l^s.q 643.",
];

fn scoring() -> Driver {
    let mut app = Driver::home();
    app.open(MenuItem::KeepScore).keys("Owls\nFoxes\n");
    app
}

/// Returns the events of the unfinished game, as they are on disk.
fn saved_words(app: &Driver) -> Vec<String> {
    let saved = app.store.sheet_to_continue().unwrap();
    saved
        .sheet()
        .written
        .iter()
        .map(|written| word_of(&written.event))
        .collect()
}

fn finished_game(app: &Driver) -> Game {
    app.store.scored_games().unwrap().sheets[0].read().game
}

#[test]
fn a_real_game_is_scored_with_at_most_two_keys_a_pitch() {
    let keys = REAL_GAME.concat().replace(' ', "");
    let mut app = scoring();
    for key in keys.chars() {
        app.press(match key {
            '.' => Key::Enter,
            '^' => Key::Up,
            _ => Key::Char(key),
        });
    }

    let box_score = |game: Game| BoxScore::new(game.book(), game.book().steps()).teams;
    let scored = box_score(finished_game(&app));
    let mut real = box_score(sample_game("CIN202306230"));
    let pitches: u32 = real.iter().map(|team| team.pitching.pitches).sum();
    assert!(
        keys.len() as u32 <= 2 * pitches,
        "{} keys for {pitches} pitches",
        keys.len()
    );

    // The pitch clock called one ball, which a scorer enters like any other.
    real[Side::Away].pitchers[4].line.pitches += 1;
    for side in Side::BOTH {
        let [scored, real] = [&scored[side], &real[side]].map(|team| {
            let batters: Vec<_> = team.batters.iter().map(|row| row.line).collect();
            let pitchers: Vec<_> = team
                .pitchers
                .iter()
                .map(|row| (row.line, row.decision))
                .collect();
            (
                &team.cells,
                team.errors.len(),
                team.left_on_base,
                batters,
                pitchers,
            )
        });
        assert_eq!(scored, real);
    }
}

#[test]
fn a_team_needs_a_name() {
    let mut app = Driver::home();
    app.open(MenuItem::KeepScore)
        .keys("Owls\n\n")
        .shows("Home team: ");
    assert!(app.store.sheet_to_continue().is_none());
}

#[test]
fn a_saved_team_brings_its_players() {
    let mut app = Driver::home();
    app.store.add_team(herons(), Overwrite::Never).unwrap();
    app.open(MenuItem::KeepScore).keys("night herons\nFoxes\n");
    app.shows("Marsh Wader").keys("a").shows("Spare Feather");
}

#[test]
fn the_korean_keyboard_enters_the_same_game() {
    let mut latin = scoring();
    latin.keys("sbfbc7s\nrw\n");
    let mut korean = scoring();
    korean.keys("뉴륯7ㄴ\nㄱㅈ\n");
    assert_eq!(saved_words(&korean), saved_words(&latin));
    korean.keys("ㅜ수달\n").shows("수달");
}

#[test]
fn the_arrows_enter_pitches_and_move_runners() {
    let mut app = scoring();
    app.press(Key::Left)
        .press(Key::Right)
        .press(Key::Up)
        .keys("7s\n8s");
    app.press(Key::Right)
        .press(Key::Down)
        .press(Key::Right)
        .keys(" ");
    assert_eq!(
        saved_words(&app),
        [
            "B",
            "K",
            "F",
            "X/single/7/b-1",
            "X/single/8/1-3/b-1/b-2(unopposed)"
        ]
    );
}

#[test]
fn keys_that_arrive_together_all_count() {
    let mut app = scoring();
    app.burst("bbs63\n");
    assert_eq!(saved_words(&app).len(), 4);
}

#[test]
fn the_game_goes_on_from_the_home_screen_with_its_undo_and_redo() {
    let mut app = scoring();
    app.keys("bsfu")
        .relaunch()
        .shows("Owls")
        .open(MenuItem::Continue);
    assert_eq!(saved_words(app.keys("y")), ["B", "S", "F"]);
    assert_eq!(saved_words(app.keys("uuu")), [""; 0]);
}

#[test]
fn an_earlier_play_is_corrected_from_the_list() {
    let mut app = scoring();
    app.keys("6s\nr\nb\t").press(Key::Home).keys("\ne\n");
    assert_eq!(saved_words(&app), ["X/error/6/E6/b-1", "1-2(steal)", "B"]);

    app.keys("\t")
        .press(Key::Home)
        .keys("\no\n")
        .shows("1 play no longer fits");
    app.keys("\t")
        .shows("Not counted, because it moves the runner on first, and nobody is there.");
    assert_eq!(saved_words(&app).len(), 3);
}

#[test]
fn a_box_score_that_leaves_a_play_out_is_shared_with_a_warning() {
    let mut app = scoring();
    app.keys("6s\nr\nb\t").press(Key::Home).keys("\no\n");
    app.keys("g\ns").shows("Saved as").shows("may be wrong");
}

#[test]
fn a_finished_game_is_in_the_history_and_can_still_be_corrected() {
    let mut app = scoring();
    app.keys("8h\ng\n");
    assert!(app.store.sheet_to_continue().is_none());
    app.relaunch().open(MenuItem::History).shows("Scored");
    app.keys("eed\n").keys("\t").press(Key::Home).keys("\nt\n");
    assert_eq!(finished_game(&app).book().now().runs(), Pair::new(0, 0));
}

#[test]
fn two_windows_on_one_game_each_keep_their_entries() {
    let mut first = scoring();
    let mut second = first.second_window(Home::default());
    second.open(MenuItem::Continue).keys("b");
    first.keys("s");
    let folder = first.store.root().join("games/unfinished");
    assert_eq!(folder.read_dir().unwrap().count(), 2);
}

#[test]
fn entries_that_could_not_be_saved_are_written_once_they_can_be() {
    let mut app = scoring();
    app.break_saving().keys("bs").shows("Not saved");
    app.mend_saving().keys("f").hides("Not saved");
    assert_eq!(saved_words(&app), ["B", "S", "F"]);
}

#[test]
fn the_win_chance_says_whom_it_is_for_and_is_absent_under_a_run_limit() {
    let mut app = scoring();
    app.keys("8h\n").shows("for average teams").keys("o\t\t\t");
    app.press(Key::Right).keys("\n").wake().hides("%");
}

#[test]
fn a_team_s_totals_become_its_stats() {
    let mut app = scoring();
    app.keys("nTawny\n8h\ng\nt")
        .shows("1 game: 1 won")
        .keys("uy");
    let teams = app.store.teams();
    let owls = teams.teams[teams.position("Owls").unwrap()].roster();
    assert_eq!(owls.batters[0].stats.home_runs, Some(1));
}
