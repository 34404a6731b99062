//! Who is charged with each run, and whether it is earned.

use super::notation::{book, book_in, box_score};
use crate::game::Side;
use crate::game::real::testing::format;
use crate::game::real::{Extras, Scorebook};

/// Returns the runs and the earned runs of each home pitcher.
fn charged(book: &Scorebook) -> Vec<(u32, u32)> {
    let score = box_score(book);
    let pitchers = score.teams[Side::Home].pitchers.iter();
    pitchers
        .map(|row| (row.line.runs, row.line.earned_runs))
        .collect()
}

#[track_caller]
fn check(text: &str, expected: &[(u32, u32)]) {
    assert_eq!(charged(&book(text)), expected, "{text}");
}

#[test]
fn the_pitchers_own_mistakes_are_earned() {
    check("K B-1:wp, 1-2:bk, 2-3:wp, SF 3-H", &[(1, 1)]);
}

#[test]
fn a_runner_who_should_have_been_out_is_unearned() {
    check("E, HR 1-H", &[(2, 1)]);
    check("K B-1:pb, HR 1-H", &[(2, 1)]);
    check("1B, 1e2:sb E4, HR 2-H", &[(2, 1)]);
    check("1B, FC 1-2 E6, HR 2-H 1-H", &[(3, 2)]);
    check("foul E2, HR, HR", &[(2, 1)]);
}

#[test]
fn nothing_is_earned_after_what_should_have_been_the_third_out() {
    check("K, K, 3B, E 3-H:e, HR 1-H", &[(3, 0)]);
    check("E, K, 3B 1-H, SF 3-H, HR", &[(3, 0)]);
    check("K, K, foul E2, HR", &[(1, 0)]);
    check("K, foul E2, K, HR", &[(1, 1)]);
}

#[test]
fn interference_is_unearned_but_is_no_missed_out() {
    check("K, K, CI E2, HR 1-H", &[(2, 1)]);
}

#[test]
fn a_batter_who_forces_out_an_unearned_runner_is_unearned() {
    check("E, FC 1x2, HR 1-H", &[(2, 1)]);
}

#[test]
fn a_run_on_a_misplay_is_earned_once_it_would_have_scored_anyway() {
    check("3B, 3-H:pb", &[(1, 0)]);
    check("3B, 3-H:pb, K*3", &[(1, 0)]);
    check("3B, 3-H:pb, K, 1B", &[(1, 1)]);
    check("3B, 3-H:pb, BB, BB 1-2", &[(1, 0)]);
    check("3B, 3-H:pb, BB, BB 1-2, BB 2-3 1-2", &[(1, 1)]);
    check("1B B-1 B-2:e E8, 1B 2-H, K*3", &[(1, 0)]);
    check("1B B-1 B-2:e E8, 1B 2-H, 3B 1-H", &[(2, 2)]);
    check("2B, 2-3:pb, 1B 3-H, K*3", &[(1, 0)]);
    check("2B, 2-3:pb, K, K, 1B 3-H, K", &[(1, 1)]);
}

#[test]
fn a_runner_from_third_would_have_scored_on_the_out() {
    check("K, 3B, E 3-H:e, K, K", &[(1, 1)]);
}

#[test]
fn a_reliever_has_no_benefit_of_outs_that_were_missed_before_him() {
    check(
        "K, K, BB, E 1-2:e, pitcher 21, HR 2-H 1-H",
        &[(2, 0), (1, 1)],
    );
    check(
        "K, K, BB, pitcher 21, E 1-2:e, HR 2-H 1-H",
        &[(1, 0), (2, 0)],
    );
    check(
        "BB, E 1-2:e, pitcher 21, K, K, HR 2-H 1-H",
        &[(2, 0), (1, 1)],
    );
}

#[test]
fn an_inherited_runner_is_charged_to_the_pitcher_who_left_him() {
    check(
        "BB, pitcher 21, BB 1-2, runner 30, pitcher 22, HR 2-H 1-H",
        &[(1, 1); 3],
    );
    check("BB, pitcher 21, 1x2:sb, HR", &[(0, 0), (1, 1)]);
    check("BB, pitcher 21, 1B 1x3, 3B 1-H", &[(0, 0), (1, 1)]);
}

#[test]
fn a_fielders_choice_passes_the_charge_to_the_runner_behind() {
    check("BB, pitcher 21, FC 1x2, 3B 1-H", &[(1, 1), (0, 0)]);
    check(
        "BB, pitcher 21, BB 1-2, FC 2x3 1-2, 1B 2-H 1-2",
        &[(1, 1), (0, 0)],
    );
    check(
        "BB, pitcher 21, BB 1-2, pitcher 22, FC 2x3 1-2, HR 2-H 1-H",
        &[(1, 1); 3],
    );
    check("3B, pitcher 21, BB, FC 3-H 1x2, 3B 1-H", &[(1, 1), (1, 1)]);
}

#[test]
fn the_placed_runner_is_unearned_and_belongs_to_the_halfs_first_pitcher() {
    let in_extras = |text| charged(&book_in(format(1, Extras::Runner), text));
    assert_eq!(in_extras("K*6, pitcher 21, K, K, HR 2-H"), [(0, 0), (2, 1)]);
    assert_eq!(in_extras("K*6, K, pitcher 21, HR 2-H"), [(1, 0), (1, 1)]);
}
