//! Playing, leaving and coming back to a game.

use super::Driver;
use crate::formats::team_file::TeamFile;
use crate::game::{Game, Outcome, Pair, Pitch, Side};
use crate::store::Overwrite;
use crate::testing::{game, gulls, otters};
use crate::ui::keys::Key;
use crate::ui::screens::Board;

fn after(pitches: usize, game: Game) -> Driver {
    let mut app = Driver::on(Board::replay(game));
    app.keys(&" ".repeat(pitches)).shows("%");
    app
}

#[test]
fn the_first_pitch_is_three_keys_from_the_first_launch() {
    Driver::home()
        .keys("\n\n ")
        .shows("Top 1")
        .shows("Pitches thrown 1");
}

#[test]
fn the_last_lamp_is_seen_in_the_half_where_it_fell() {
    let game = game(7, 6);
    let through = |outcome| {
        game.plays()
            .iter()
            .position(|play| play.fact.outcome == outcome)
            .unwrap()
            + 1
    };
    after(through(Outcome::Strikeout), game.clone()).shows("S  ● ● ●");
    after(through(Outcome::Walk), game.clone()).shows("B  ● ● ● ●");
    Driver::on(Board::new(game))
        .keys("\t")
        .shows("O  ● ● ●")
        .shows("Top 1")
        .keys(" ")
        .shows("Bottom 1");
}

#[test]
fn nothing_on_the_board_depends_on_the_pitches_ahead() {
    let real = game(7, 6);
    let seen = real.plays()[..60]
        .iter()
        .map(|play| play.fact.outcome.pitch());
    let with_outs = |outs| {
        let pitches = seen.clone().chain(std::iter::repeat_n(Pitch::Out, outs));
        Game::from_pitches(
            Pair::new(gulls(), otters()),
            real.innings(),
            real.seed(),
            pitches,
        )
        .ok()
    };
    let other = (0..40).find_map(with_outs).unwrap();
    assert_eq!(
        after(60, real).text_at(160, 50),
        after(60, other).text_at(160, 50)
    );
}

#[test]
fn a_skip_is_summed_up_and_a_past_inning_refused() {
    Driver::on(Board::new(game(7, 6)))
        .keys("3")
        .shows("Bottom 3")
        .shows("Skipped")
        .keys("1")
        .shows("Inning 1 is already over");
}

#[test]
fn letters_work_under_the_korean_keyboard_and_through_the_help() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    app.keys("ㅠ")
        .shows("RBI")
        .keys("0\n")
        .hides("RBI")
        .paste("q")
        .keys("ㅂ");
    assert!(!app.app.is_running());
}

#[test]
fn a_killed_game_continues_at_its_pitch_and_then_joins_the_history() {
    let mut app = Driver::on(Board::new(game(7, 6)));
    let before = app
        .keys("2\n \n")
        .shows("%")
        .text_at(120, 40)
        .replace("q quit", "q back");
    assert_eq!(
        app.relaunch()
            .shows("Continue")
            .keys("\n")
            .shows("%")
            .text_at(120, 40),
        before
    );
    app.press(Key::End)
        .shows("Final")
        .keys("q")
        .hides("Continue");
    app.keys("7")
        .shows("1-0-0")
        .keys("\n")
        .shows("Replay")
        .keys("6")
        .shows("Skipped");
}

#[test]
fn the_last_pair_is_remembered_and_too_few_teams_lead_to_the_form() {
    let mut app = Driver::home();
    app.store
        .add_team(TeamFile::new(gulls().clone()), Overwrite::Never)
        .unwrap();
    app.keys("3s\n")
        .relaunch()
        .keys("3\n")
        .shows("▸ Harbor Gulls");
    app.store.teams().teams[1..]
        .iter()
        .for_each(|saved| app.store.remove_team(saved).unwrap());
    app.relaunch()
        .keys("3")
        .shows("A game needs two teams")
        .shows("▸ + New team");
}

#[test]
fn the_final_screen_jumps_to_its_turning_points_unless_the_win_chance_is_off() {
    let game = game(7, 6);
    let chances = crate::analysis::Odds::through(&game);
    let swing = |pitches: usize| {
        (chances[pitches].share(Side::Home) - chances[pitches - 1].share(Side::Home)).abs()
    };
    let greatest = (1..chances.len())
        .max_by(|&a, &b| swing(a).total_cmp(&swing(b)))
        .unwrap();
    let mut app = Driver::on(Board::replay(game.clone()));
    let top = |text: String| text.lines().take(17).collect::<String>();
    assert_eq!(
        top(app.press(Key::End).shows("Turning points").keys("x").text()),
        top(after(greatest, game).text())
    );
    app.relaunch()
        .keys("6")
        .press(Key::Up)
        .keys("\nq3")
        .shows("Rusty Dash")
        .keys("\nw")
        .shows("Pitches thrown")
        .hides("%");
}
