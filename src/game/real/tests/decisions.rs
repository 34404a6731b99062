//! The win, the loss and the save. In these games the visitors win, unless a test says otherwise.

use super::notation::{book_in, box_score};
use crate::game::Side;
use crate::game::real::Extras;
use crate::game::real::testing::format;

/// Checks the decisions of a game of so many `innings`, the visitors' first.
#[track_caller]
fn check(innings: u8, text: &str, expected: &str) {
    let score = box_score(&book_in(format(innings, Extras::AtMost(1)), text));
    let mut decisions = Vec::new();
    for row in Side::BOTH
        .iter()
        .flat_map(|&side| &score.teams[side].pitchers)
    {
        if let Some(decision) = row.decision {
            decisions.push(format!("{decision:?} {}", row.player.0));
        }
    }
    assert_eq!(decisions.join(", "), expected, "{text}");
}

#[test]
fn there_are_none_before_the_end_or_in_a_tie() {
    check(9, "HR, K*53", "");
    check(9, "K*60", "");
}

#[test]
fn a_starter_needs_five_innings() {
    check(9, "HR, K*33, pitcher 21, K*21", "Win 20, Save 21, Loss 20");
    check(9, "HR, K*29, pitcher 21, K*25", "Win 21, Loss 20");
}

#[test]
fn a_starter_needs_fewer_in_a_short_game() {
    check(
        9,
        "HR, K*27, pitcher 21, K*3, game called",
        "Win 20, Save 21, Loss 20",
    );
    check(6, "HR, K*27, pitcher 21, K*9", "Win 21, Loss 20");
    check(3, "HR, K*15, pitcher 21, K*3", "Win 20, Save 21, Loss 20");
    check(
        3,
        "HR, half called*5, pitcher 21, K*3",
        "Win 20, Save 21, Loss 20",
    );
    check(1, "HR, K*5, pitcher 21, K", "Win 21, Loss 20");
    check(9, "HR, game called", "Win 20, Loss 20");
}

#[test]
fn the_most_effective_reliever_wins_for_a_starter_who_left_early() {
    let start = "HR*9, K*27, pitcher 21";
    check(
        9,
        &format!("{start}, K*12, pitcher 22, K*12, pitcher 23, K*3"),
        "Win 21, Loss 20",
    );
    check(
        9,
        &format!("{start}, HR*3, K*12, pitcher 22, K*12, pitcher 23, K*3"),
        "Win 22, Loss 20",
    );
}

#[test]
fn the_decisions_go_by_the_last_run_that_broke_a_tie() {
    let blown_lead = "HR, K*45, pitcher 21, HR, K*3, pitcher 22, HR, K*3, pitcher 23, K*3";
    check(9, blown_lead, "Win 21, Save 23, Loss 22");
}

#[test]
fn a_brief_and_ineffective_reliever_does_not_win() {
    let text = "K*47, pitcher 21, HR*2, K, HR*7, K*3, pitcher 22, K*3";
    check(9, text, "Win 22, Loss 20");
}

#[test]
fn the_loss_in_a_home_win_goes_to_whoever_put_the_winning_run_on() {
    check(
        9,
        "HR, K*51, BB, pitcher 21, BB 1-2, pitcher 22, HR 2-H 1-H",
        "Loss 21, Win 20",
    );
}

#[test]
fn a_save_needs_a_close_game_or_three_innings() {
    for (text, is_save) in [
        ("HR*3, K*51, pitcher 21, K*3", true),
        ("HR*4, K*51, pitcher 21, K*3", false),
        ("HR*3, K*52, pitcher 21, K*2", false),
        ("HR*2, K*53, pitcher 21, K", true),
        ("HR*4, K*53, 2B, BB, pitcher 21, K", true),
        ("HR*5, K*53, 2B, BB, pitcher 21, K", false),
        ("HR*9, K*39, pitcher 21, K*15", true),
        ("HR*9, K*40, pitcher 21, K*14", false),
        ("HR, K*51, pitcher 21, ball, game called", false),
    ] {
        let save = if is_save { "Save 21, " } else { "" };
        check(9, text, &format!("Win 20, {save}Loss 20"));
    }
}
