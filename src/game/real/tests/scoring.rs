//! The rows and cells of a box score.

use super::notation::{book, book_in, box_score};
use crate::game::Cell::{Empty, NotNeeded, Runs};
use crate::game::real::testing::format;
use crate::game::real::{BattingLine, BoxScore, Extras, Fielder, PitchingLine, TeamBox};
use crate::game::roster::PlayerId;
use crate::game::{Pair, Side};

#[track_caller]
fn team(side: Side, text: &str) -> TeamBox {
    box_score(&book(text)).teams[side].clone()
}

#[test]
fn every_kind_of_turn_goes_on_both_lines() {
    let text = "HR, 3B, SF 3-H, 2B, SH 2-3, IBB, HBP 1-2, CI 3-H 2-3 1-2, BB 3-H 2-3 1-2, \
                1B 3-H 2-H 1-2, E 2-3:e 1-2:e, K";
    let batting = BattingLine {
        turns: 12,
        at_bats: 6,
        runs: 6,
        hits: 4,
        doubles: 1,
        triples: 1,
        home_runs: 1,
        runs_batted_in: 6,
        walks: 2,
        hit_by_pitch: 1,
        strikeouts: 1,
        sacrifice_flies: 1,
        sacrifice_bunts: 1,
        ..BattingLine::default()
    };
    let pitching = PitchingLine {
        outs: 3,
        batters_faced: 12,
        hits: 4,
        runs: 6,
        earned_runs: 5,
        walks: 2,
        hit_by_pitch: 1,
        strikeouts: 1,
        home_runs: 1,
        ..PitchingLine::default()
    };
    assert_eq!(team(Side::Away, text).batting, batting);
    assert_eq!(team(Side::Home, text).pitching, pitching);
}

#[test]
fn runs_are_batted_in_only_by_the_batters_own_doing() {
    for (text, expected) in [
        ("3B, GO 3-H", 1),
        ("3B, BB, FC 3-H 1x2", 1),
        ("3B, BB, GO 3-H 1x2", 0),
        ("3B, BB, FC 3-H 1x2 Be1 E3", 0),
        ("3B, BB, SF 3-H 1x2", 1),
        ("3B, ball 3-H:wp", 0),
        ("3B, K 3-H:wp B-1:wp", 0),
        ("3B, BB 3-H:wp", 0),
        ("3B, 2B, BB, BB 3-H 2-3 2-H:wp 1-2", 1),
        ("K, 3B, 2B, E 3-H:e 2-H:e", 1),
        ("K, K, 3B, E 3-H:e", 0),
        ("3B, E 3-H:e E3", 0),
        ("2B, BB, 1B 2-H 1-3 1-H:e E9", 1),
        ("K*51, 3B, 2B, 1B 3-H 2-H", 1),
    ] {
        let teams = box_score(&book(text)).teams;
        let [away, home] = Side::BOTH.map(|side| teams[side].batting.runs_batted_in);
        assert_eq!(away + home, expected, "{text}");
    }
}

#[test]
fn a_pickoff_is_caught_stealing_only_if_the_runner_goes() {
    for (text, steals_and_caught) in [
        ("1B, 1-2:sb 1-3:e E2", (1, 0)),
        ("2B, BB, 2-3:sb 1-2:sb", (2, 0)),
        ("2B, BB, 2x3:sb 1-2:sb", (0, 1)),
        ("1B, 1e2:sb E4", (0, 1)),
        ("1B, 1x1:po", (0, 0)),
        ("1B, 1x2:po", (0, 1)),
        ("1B, 1-2:throw", (0, 0)),
    ] {
        let line = team(Side::Away, text).batters[0].line;
        let all = team(Side::Away, text).batting;
        assert_eq!(
            (all.steals, all.caught_stealing),
            steals_and_caught,
            "{text}"
        );
        assert_eq!(line.caught_stealing, all.caught_stealing);
    }
}

#[test]
fn only_two_force_outs_are_a_ground_ball_double_play() {
    for (text, grounded) in [
        ("1B, GO 1x2", 1),
        ("1B, FO 1x1", 0),
        ("1B, K 1x2:sb", 0),
        ("3B, GO 3xH", 0),
    ] {
        assert_eq!(team(Side::Home, text).double_plays, 1, "{text}");
        assert_eq!(
            team(Side::Away, text).batting.grounded_into_double_plays,
            grounded,
            "{text}"
        );
    }
}

#[test]
fn runners_are_left_on_base_when_the_half_ends() {
    for (text, expected) in [
        ("2B, BB, K, K", 0),
        ("2B, BB, K, K, K", 2),
        ("2B, BB, K, K, FC 2x3", 2),
        ("2B, BB, K, GO 1x2", 1),
        ("2B, half called", 1),
        ("2B, game called", 1),
    ] {
        assert_eq!(team(Side::Away, text).left_on_base, expected, "{text}");
    }
    assert_eq!(team(Side::Home, "K*51, 3B, 2B, 1B 3-H 2-H").left_on_base, 2);
}

#[test]
fn only_pitches_that_are_thrown_are_counted() {
    let line = team(
        Side::Home,
        "IBB, clock, foul, ball 1-2:wp, 2-3:bk, in-play GO",
    )
    .pitching;
    assert_eq!((line.pitches, line.wild_pitches), (3, 1));
}

#[test]
fn an_error_goes_to_whoever_plays_there() {
    let errors = team(Side::Home, "E, pitcher 21, 1-2:e E1").errors;
    assert_eq!(errors, [PlayerId(5), PlayerId(21)].map(Fielder::Player));
}

#[test]
fn a_substitute_has_one_row_under_the_man_he_replaced() {
    let text = "1B, runner 30, 1-2:sb, hitter 31, HR 2-H, HR*7, hitter 0, K";
    let batters = team(Side::Away, text).batters;
    let rows: Vec<_> = batters
        .iter()
        .map(|row| (row.player.0, row.line.turns, row.line.runs))
        .collect();
    assert_eq!(rows.len(), 11);
    assert_eq!(
        rows[..5],
        [(0, 2, 0), (30, 0, 1), (1, 0, 0), (31, 1, 1), (2, 1, 1)]
    );
    assert_eq!(batters[1].line.steals, 1);
}

#[test]
fn a_batter_who_leaves_with_two_strikes_owns_the_strikeout() {
    for (text, owner) in [
        ("strike*2, hitter 30, ball, K", 0),
        ("strike, hitter 30, strike, K", 30),
        ("strike*2, hitter 30, GO", 30),
    ] {
        let away = team(Side::Away, text);
        assert_eq!(
            away.batter(PlayerId(owner)).unwrap().line.at_bats,
            1,
            "{text}"
        );
    }
}

#[test]
fn a_pitcher_who_leaves_behind_in_the_count_owns_the_walk() {
    for (text, owner) in [
        ("ball*2, strike, pitcher 21, strike, BB", 20),
        ("ball*2, strike*2, pitcher 21, BB", 21),
        ("ball, pitcher 21, BB", 21),
        ("ball*3, pitcher 21, 1B", 21),
    ] {
        let home = team(Side::Home, &format!("{text}, pitcher 22, HR 1-H"));
        let line = home.pitcher(PlayerId(owner)).unwrap().line;
        assert_eq!(
            (line.batters_faced, line.runs, line.earned_runs),
            (1, 1, 1),
            "{text}"
        );
    }
}

#[test]
fn a_cell_is_empty_until_its_half_begins() {
    for (text, away, home) in [
        ("pitcher 21", vec![Empty, Empty], vec![Empty, Empty]),
        (
            "HR, K*3, pitcher 21",
            vec![Runs(1), Empty],
            vec![Empty, Empty],
        ),
        ("K*12", vec![Runs(0); 2], vec![Runs(0); 2]),
        (
            "K*12, ball",
            vec![Runs(0); 3],
            vec![Runs(0), Runs(0), Empty],
        ),
        ("K*3, HR, K*6", vec![Runs(0); 2], vec![Runs(1), NotNeeded]),
        (
            "K*3, HR, K*4, game called",
            vec![Runs(0); 2],
            vec![Runs(1), NotNeeded],
        ),
        (
            "K*3, HR, K*3, game called",
            vec![Runs(0), Empty],
            vec![Runs(1), Empty],
        ),
        (
            "half called, game called",
            vec![Runs(0), Empty],
            vec![Empty, Empty],
        ),
    ] {
        let score = box_score(&book_in(format(2, Extras::Plain), text));
        assert_eq!(
            score.teams.map(|team| team.cells),
            Pair::new(away, home),
            "{text}"
        );
    }
}

#[test]
fn an_earlier_step_shows_nothing_of_what_follows() {
    let whole = book("K*3, HR, K*47, pitcher 21, ball, pitcher 22, K");
    assert_eq!(
        BoxScore::new(&whole, 51),
        box_score(&book("K*3, HR, K*47, pitcher 21"))
    );
}
