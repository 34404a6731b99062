//! Pitches, plays, corrections, and the ends of halves and games.

use std::num::NonZeroU8;

use super::{WORDS, scorer, scorer_in};
use crate::game::real::{Extras, Format, Place, RunLimit};
use crate::game::{Cell, Innings, Pair, Side};
use crate::view::scoring::{Reply, Target};

#[track_caller]
fn assert_entries(cases: &[(&str, &str)]) {
    for (keys, word) in cases {
        assert_eq!(scorer(keys).last_word(), *word, "{keys}");
    }
}

#[test]
fn one_key_is_a_pitch_even_when_it_ends_the_turn() {
    assert_entries(&[
        ("b", "B"),
        ("ssff", "F"),
        ("sfc", "C/strikeout/bx1"),
        ("h bbbb", "B/walk/1-2/b-1"),
        ("7d. h", "H/hbp/b-1"),
        ("bk", "strikeout/bx1"),
        ("i", "intentional/b-1"),
    ]);
}

#[test]
fn runners_get_the_usual_advance() {
    assert_entries(&[
        ("63.", "X/out/ground/63/bx1"),
        ("8.", "X/out/fly/8/bx1"),
        ("4.", "X/out/pop/4/bx1"),
        ("xs.", "X/single/b-1"),
        ("w 7s.", "X/single/7/1-2/b-1"),
        ("w w 8d.", "X/double/8/2-h/1-3/b-2"),
        ("w 9h.", "X/homer/9/1-h/b-h"),
        ("w 63.", "X/out/ground/63/1-2/bx1"),
        ("w 643.", "X/out/ground/643/1x2/bx1"),
        ("w 64.", "X/choice/ground/64/1x2/b-1"),
        ("w 6g.", "X/choice/ground/6/1x2/b-1"),
        ("w w 5g.", "X/choice/ground/5/2x3/1-2/b-1"),
        ("w 3.", "X/out/ground/3/1-2/bx1"),
        ("9t. 8ea.", "X/sf/fly/8/E8/3-h/be1"),
        ("w w w 123.", "X/out/ground/123/3xh/2-3/1-2/bx1"),
        ("w 63l.", "X/out/line/63/1x1/bx1"),
        ("w 13b.", "X/sh/bunt/13/1-2/bx1"),
        ("w 6e.", "X/error/6/E6/1-2/b-1"),
        ("9t. 8.", "X/sf/fly/8/3-h/bx1"),
        ("kk 9t. 8.", "X/out/fly/8/bx1"),
        ("k w w w 643.", "X/out/ground/643/1x2/bx1"),
    ]);
}

#[test]
fn any_runner_can_be_sent_on_held_or_put_out() {
    assert_entries(&[
        ("w 9s+.", "X/single/9/1-3/b-1"),
        ("8d. 6s-.", "X/single/6/b-1"),
        ("8d. 82s+x.", "X/single/82/2xh/b-1"),
        ("96sx.", "X/single/96/b-1/bx2(unopposed)"),
        ("w 7s*m7.", "X/single/7/E7/1-2/1-3(error)/b-1/b-2(error)"),
        ("w 6cx.", "X/choice/ground/6/1-2/b-1"),
    ]);
}

#[test]
fn runners_move_between_pitches() {
    assert_entries(&[
        ("w r.", "1-2(steal)"),
        ("w r26x.", "26/1x2(steal)"),
        ("w rm2.", "E2/1-2(steal)/1-3(error)"),
        ("w w r*+.", "2-3(steal)/1-2(steal)"),
        ("w w rw.", "2-3(wild)/1-2(wild)"),
        ("9t. rp.", "3-h(passed)"),
        ("w rb.", "1-2(balk)"),
        ("w rk13.", "13/1x1(pickoff)"),
        ("w w w rk25.", "25/3x3(pickoff)"),
        ("7t. w rx26.", "26/1x2(steal)"),
        ("w re1.", "1/E1/1-2(error)"),
    ]);
}

#[test]
fn a_third_strike_can_be_dropped_before_or_after_it_is_entered() {
    assert_entries(&[
        ("ss d.", "S/strikeout/b-1(wild)"),
        ("ssc dp.", "C/strikeout/b-1(passed)"),
        ("ss d23.", "S/strikeout/23/bx1"),
        ("ss d23e.", "S/strikeout/23/E3/b-1(error)"),
        ("w sss d.", "S/strikeout/1-2(wild)/bx1"),
    ]);
    assert_eq!(scorer("sss d.").sheet().written.len(), 3);
}

#[test]
fn rare_errors_have_their_keys() {
    assert_entries(&[("5z.", "F/5/E5"), ("xi.", "X/interference/E2/b-1")]);
}

#[test]
fn a_play_is_shown_before_it_is_written() {
    let scorer = scorer("8d. w 7s+");
    let preview = scorer.preview(WORDS).unwrap();
    let rows = preview.runners.iter();
    let rows: Vec<_> = rows.map(|row| (row.from, row.end.text.as_str())).collect();
    assert_eq!(
        rows,
        [("2nd", "scores"), ("1st", "to second"), ("bat", "to first")]
    );
    assert_eq!(preview.outcome.text, "1 run, 0 out");
    assert_eq!(scorer.sheet().written.len(), 2);
}

#[test]
fn what_cannot_be_is_refused_and_stays_open() {
    for keys in ["w 7s-", "xe"] {
        let mut scorer = scorer(keys);
        assert!(
            matches!(scorer.try_key('.'), Some(Reply::Refused(_))),
            "{keys}"
        );
        assert!(scorer.preview(WORDS).is_some());
    }
}

#[test]
fn a_hit_is_corrected_to_an_error_with_its_runners_where_they_were() {
    let mut scorer = scorer("w 6s+. b");
    scorer.correct(1);
    scorer.press("e.");
    assert_eq!(scorer.play_row(1, WORDS).trouble, None);
    let Pair([away, home]) = scorer.figures();
    assert_eq!((away.batting.hits, home.errors.len()), (0, 1));
    assert_eq!(scorer.press("rw.").last_word(), "3-h(wild)/1-2(wild)");
}

#[test]
fn a_correction_says_which_later_plays_no_longer_fit() {
    let mut scorer = scorer("7s. r. b");
    scorer.correct(0);
    assert_eq!(scorer.press("o").try_key('.'), Some(Reply::Unsettled));
    assert_eq!(
        scorer.troubles_in_words(5, WORDS),
        [
            "1 play no longer fits. Nothing is lost.",
            "Top 1 · Steal · Not counted, because it moves the runner on first, and nobody is there."
        ]
    );
    assert_eq!(scorer.press("u").troubles_in_words(5, WORDS), [""; 0]);
}

#[test]
fn a_missed_pitch_can_be_put_in() {
    let mut scorer = scorer("b 63.");
    scorer.aim_at(Target::Insert(1));
    assert_eq!(scorer.press("f").figures()[Side::Home].pitching.pitches, 3);
    assert_eq!(scorer.last_word(), "X/out/ground/63/bx1");
}

#[test]
fn the_run_limit_ends_a_half_and_no_more_count() {
    let runs = NonZeroU8::new(3).unwrap();
    let format = Format {
        run_limit: Some(RunLimit {
            runs,
            is_lifted_at_the_end: true,
        }),
        ..Format::new(Innings::new(2).unwrap(), Extras::Plain)
    };
    let mut scorer = scorer_in(format, 9);
    scorer.press("www 8h. kkk www 8h. 8h.");
    assert_eq!(
        scorer.figures()[Side::Away].cells,
        [Cell::Runs(3), Cell::Runs(5)]
    );
}

#[test]
fn a_half_or_the_game_is_ended_at_any_moment_and_that_can_be_undone() {
    let mut scorer = scorer("8h. gh. w g.");
    assert_eq!(scorer.game().winner(), Some(Side::Away));
    assert_eq!(scorer.press("u").batting(), Side::Home);
    assert!(!scorer.now().is_over());
}

#[test]
fn an_order_of_any_length_goes_round() {
    for (batters, due_up) in [(8, 5), (20, 1)] {
        let mut scorer = scorer_in(Format::STANDARD, batters);
        scorer.press(&"w".repeat(21));
        assert_eq!(scorer.now().due_up(Side::Away), Place(due_up));
    }
}

#[test]
fn a_tiebreak_places_those_who_batted_last() {
    let scorer = scorer("tt 8h.");
    let runs = scorer.figures()[Side::Away]
        .batters
        .iter()
        .map(|row| row.line.runs)
        .collect::<Vec<_>>();
    assert_eq!(runs, [1, 0, 0, 0, 0, 0, 0, 1, 1]);
}

#[test]
fn a_runner_who_is_out_at_his_own_base_was_picked_off() {
    assert_eq!(scorer("w rx-13.").last_word(), "13/1x1(pickoff)");
}
