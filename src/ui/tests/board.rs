//! Playing, leaving and coming back to a game.

use super::Driver;
use crate::analysis::Odds;
use crate::formats::team_file::TeamFile;
use crate::game::{Game, Outcome, Pair, Pitch, Side};
use crate::store::Overwrite;
use crate::testing::{game, gulls, otters};
use crate::ui::keys::Key;
use crate::ui::screens::{Board, MenuItem};

/// Returns a replay after `pitches`, with its win chance worked out.
fn after(pitches: usize, game: Game) -> Driver {
    let mut app = Driver::on(Board::replay(game));
    for _ in 0..pitches {
        app.burst(" ");
    }
    app.shows("%");
    app
}

#[test]
fn the_first_pitch_is_three_keys_from_the_first_launch() {
    let mut app = Driver::home();
    app.press(Key::Enter).press(Key::Enter).press(Key::SPACE);
    app.shows("Top 1").shows("Pitches thrown 1");
}

#[test]
fn the_last_lamp_is_seen_in_the_half_where_it_fell() {
    let game = game(7, 6);
    let through_first = |outcome| {
        let index = game
            .plays()
            .iter()
            .position(|play| play.fact.outcome == outcome);
        index.unwrap() + 1
    };
    after(through_first(Outcome::Strikeout), game.clone()).shows("S ● ● ●");
    after(through_first(Outcome::Walk), game.clone()).shows("B ● ● ● ●");

    let mut app = Driver::on(Board::new(game));
    app.press(Key::Tab).shows("O ● ● ●").shows("Top 1");
    app.press(Key::SPACE).shows("Bottom 1");
}

#[test]
fn nothing_on_the_board_depends_on_the_pitches_ahead() {
    let real = game(7, 6);
    let seen = real.plays()[..60]
        .iter()
        .map(|play| play.fact.outcome.pitch());
    let ending_in_outs = |outs| {
        let pitches = seen.clone().chain(std::iter::repeat_n(Pitch::Out, outs));
        Game::from_pitches(
            Pair::new(gulls(), otters()),
            real.innings(),
            real.seed(),
            pitches,
        )
        .ok()
    };
    let other = (0..40).find_map(ending_in_outs).unwrap();
    assert_eq!(
        after(60, real).text_at(160, 50),
        after(60, other).text_at(160, 50)
    );
}

#[test]
fn a_skip_is_summed_up_and_a_digit_goes_back_too() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("3").shows("Bottom 3").shows("Skipped");
    let at_the_first = Driver::on(Board::new(game(7, 6)))
        .keys("1")
        .shows("%")
        .text();
    assert_eq!(app.keys("1").shows("%").text(), at_the_first);
    assert_eq!(app.press(Key::End).keys("1").text(), at_the_first);
}

#[test]
fn a_digit_that_is_pressed_again_never_leaves_its_half() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    for _ in 0..4 {
        assert!(app.keys("2").text().contains("Bottom 2 · seed"));
    }
}

#[test]
fn the_log_announces_only_the_batter_who_is_next() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    let screen = app.keys("\n\n\n").text_at(120, 36);
    assert_eq!(screen.matches("Next up").count(), 1, "{screen}");
}

#[test]
fn letters_work_under_the_korean_keyboard_and_through_the_help() {
    let korean_b = "ㅠ";
    let korean_q = "ㅂ";
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys(korean_b).shows("RBI");
    // The way back to the board is the help's second row.
    app.keys("0")
        .press(Key::Down)
        .press(Key::Enter)
        .hides("RBI");
    app.paste("q");
    assert!(app.app.is_running());
    app.keys(korean_q);
    assert!(!app.app.is_running());
}

#[test]
fn a_killed_game_continues_at_its_pitch_and_then_joins_the_history() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("2")
        .press(Key::Enter)
        .press(Key::SPACE)
        .press(Key::Enter)
        .shows("%");
    let before = app.text_at(120, 40).replace("q quit", "q back");

    app.relaunch()
        .shows("Continue")
        .press(Key::Enter)
        .shows("%");
    assert_eq!(app.text_at(120, 40), before);

    app.press(Key::End)
        .shows("Final")
        .keys("q")
        .hides("Continue");
    app.open(MenuItem::History)
        .shows("1-0-0")
        .press(Key::Enter)
        .shows("Replay");
    app.keys("6").shows("Skipped");
}

#[test]
fn the_last_pair_is_remembered() {
    let mut app = Driver::home();
    app.store
        .add_team(TeamFile::new(gulls()), Overwrite::Never)
        .unwrap();
    let swap_sides = "s";
    app.open(MenuItem::PlayBall)
        .keys(swap_sides)
        .press(Key::Enter);
    app.relaunch()
        .open(MenuItem::PlayBall)
        .press(Key::Enter)
        .shows("▸ Harbor Gulls");
}

#[test]
fn too_few_teams_lead_to_the_form() {
    let mut app = Driver::home();
    for saved in &app.store.teams().teams[1..] {
        app.store.remove_team(saved).unwrap();
    }
    app.open(MenuItem::PlayBall)
        .shows("A game needs two teams")
        .shows("▸ + New team");
}

#[test]
fn the_final_screen_jumps_to_its_greatest_turning_point() {
    let game = game(7, 6);
    let chances = Odds::through(&game);
    let swing = |pitches: usize| {
        (chances[pitches].share(Side::Home) - chances[pitches - 1].share(Side::Home)).abs()
    };
    let greatest = (1..chances.len())
        .max_by(|&a, &b| swing(a).total_cmp(&swing(b)))
        .unwrap();

    let above_the_log = |app: &mut Driver| app.text().lines().take(17).collect::<String>();
    let mut app = Driver::on(Board::replay(game.clone()));
    app.press(Key::End).shows("Turning points").keys("x");
    assert_eq!(
        above_the_log(&mut app),
        above_the_log(&mut after(greatest, game))
    );
}

#[test]
fn with_the_win_chance_off_no_screen_shows_one() {
    let mut app = Driver::home();
    // The win chance is the last setting but one, and Up goes round.
    app.open(MenuItem::Settings)
        .press(Key::Up)
        .press(Key::Up)
        .press(Key::Enter)
        .keys("q");
    app.open(MenuItem::PlayBall).shows("Rusty Dash").hides("%");
    app.press(Key::Enter)
        .keys("w")
        .shows("Pitches thrown")
        .hides("%");
}
