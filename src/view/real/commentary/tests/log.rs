//! The log as a whole: its order, the turn in progress, and skipped stretches.

use super::script::{ENGLISH, KOREAN, all_lines, comes_in, game_of, lines_from, plays};
use crate::game::Side;
use crate::game::real::testing::format;
use crate::game::real::{Event, Extras, Format, Game};
use crate::game::roster::Position;
use crate::view::real::commentary::{Broadcast, headline};

/// Returns a game of three innings, which goes to a fourth and ends in a walk-off.
fn close_game() -> Game {
    let pitcher = |side, player| vec![comes_in(side, player, None, Some(Position::Pitcher))];
    let events = [
        plays(
            "ball; called_strike; in_play single B-1 @8; ball 1-2:steal
            in_play out ground_ball 2-3 Bx1 @43; in_play sacrifice_fly fly 3-H Bx1 @9
            foul; foul; swinging_strike strikeout Bx1
            in_play out fly Bx1 @7; in_play out pop_up Bx1 @4; in_play out line_drive Bx1 @6
            in_play error Be1 @5 E5; in_play out ground_ball 1x2 Bx1 @643; in_play out fly Bx1 @8
            in_play double B-2 @7; in_play home_run 2-H B-H @9; in_play single B-1 @9",
        ),
        pitcher(Side::Away, 13),
        plays("in_play out fly Bx1 @8; ball 1x1:pickoff @13; in_play out ground_ball Bx1 @53"),
        pitcher(Side::Home, 12),
        vec![comes_in(Side::Away, 9, Some(7), None)],
        plays("in_play single B-1 @7"),
        vec![comes_in(Side::Away, 10, Some(7), None)],
        plays(
            "in_play triple 1-H B-3 @9; strikeout Bx1; in_play out pop_up Bx1 @2
            in_play out ground_ball Bx1 @63",
        ),
        vec![
            comes_in(Side::Away, 10, Some(7), Some(Position::Catcher)),
            comes_in(Side::Away, 9, Some(0), Some(Position::RightField)),
        ],
        plays(
            "strikeout Bx1; in_play out fly Bx1 @9; in_play out fly Bx1 @7
            in_play sacrifice_bunt bunt 2-3 Bx1 @13; ball 3-H:wild_pitch; strikeout Bx1
            in_play out fly Bx1 @8
            intentional_walk B-1; in_play double 2-H 1-H B-2 @8",
        ),
    ];
    game_of(format(3, Extras::Runner), events.concat())
}

#[test]
fn a_whole_game_in_each_language() {
    let game = close_game();
    let told = |words| all_lines(Broadcast::new(&game, usize::MAX, &[], words)).join("\n");
    insta::assert_snapshot!("english", told(ENGLISH));
    insta::assert_snapshot!("korean", told(KOREAN));
}

#[test]
fn a_skipped_stretch_keeps_its_runs_and_pitching_changes() {
    let game = close_game();
    let skipped = [3..17, 19..game.book().steps()];
    let told = |words| all_lines(Broadcast::new(&game, usize::MAX, &skipped, words)).join("\n");
    insta::assert_snapshot!("skipped_english", told(ENGLISH));
    insta::assert_snapshot!("skipped_korean", told(KOREAN));
}

#[test]
fn the_line_for_a_turn_grows_and_then_gives_way_to_its_result() {
    let game = close_game();
    let after = |steps, words| all_lines(Broadcast::new(&game, steps, &[], words)).split_off(2);
    assert_eq!(
        after(0, ENGLISH),
        ["Wader is up, with none out and nobody on."]
    );
    assert_eq!(after(1, ENGLISH), ["Wader, 1 and 0: ball."]);
    assert_eq!(after(2, ENGLISH), ["Wader, 1 and 1: ball, strike."]);
    assert_eq!(
        after(2, KOREAN),
        ["1번 타자 Wader (1B 1S): 볼, 스트라이크."]
    );
    assert_eq!(
        after(3, KOREAN),
        ["Wader, 중견수 앞 안타.", "2번 타자 Glider, 무사 1루."]
    );
}

#[test]
fn the_remarks_from_a_step_are_all_that_is_new() {
    let game = close_game();
    let log = Broadcast::new(&game, 4, &[], ENGLISH);
    assert_eq!(
        lines_from(log, 3),
        ["Wader steals second.", "Glider, 1 and 0: ball."]
    );
    assert!(lines_from(log, 4).is_empty());
}

#[test]
fn a_called_game_can_end_in_a_tie() {
    let events = [
        plays("walk B-1"),
        vec![Event::HalfCalled, Event::GameCalled],
    ];
    let game = game_of(Format::STANDARD, events.concat());
    assert_eq!(
        lines_from(Broadcast::new(&game, 3, &[], ENGLISH), 1),
        [
            "The half inning is called before the third out.",
            "Middle of the 1st: no runs, no hits. No score.",
            "Bottom 1: Pine Martens at bat.",
            "The game is called.",
            "Final: a tie, 0-0.",
        ]
    );
    assert_eq!(headline(&game, 2, KOREAN), "콜드 게임 선언");
}

#[test]
fn a_walk_off_names_only_the_runs_that_count() {
    let events = plays(
        "out Bx1; out Bx1; out Bx1
        double B-2; single 2-3 B-1; 3-H:wild_pitch 1-H:wild_pitch",
    );
    let game = game_of(format(1, Extras::Plain), events);
    assert_eq!(
        lines_from(Broadcast::new(&game, 6, &[], ENGLISH), 5)[0],
        "Stalker throws a wild pitch. Resin scores, and Pine Martens walk it off, 1-0!"
    );
    assert_eq!(headline(&game, 5, KOREAN), "투수 Stalker, 폭투 (끝내기)");
}
