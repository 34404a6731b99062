//! What the rules allow, and how a game moves on.

use super::notation::{PLAYERS, book, book_in, empty_book, lineup, write};
use crate::game::real::IllegalEvent::*;
use crate::game::real::testing::format;
use crate::game::real::{Base, Event, Extras, Format, Place, Runner, Scorebook, Substitution};
use crate::game::roster::PlayerId;
use crate::game::{Half, Pair, Side};

#[test]
fn an_illegal_play_is_refused_and_changes_nothing() {
    for (before, play, why) in [
        ("game called", "ball", GameIsOver),
        ("game called", "pitcher 21", GameIsOver),
        ("K", "", EmptyPlay),
        ("ball*3", "ball", ResultDoesNotFitPitch),
        ("ball*2", "ball BB", ResultDoesNotFitPitch),
        ("strike*2", "foul K", ResultDoesNotFitPitch),
        ("K", "in-play", ResultDoesNotFitPitch),
        ("K", "2B B-1", ResultDoesNotFitBatter),
        ("K", "GO B-1", ResultDoesNotFitBatter),
        ("K", "ball B-1", ResultDoesNotFitBatter),
        ("1B", "1B 2-3", NoSuchRunner(Runner::OnSecond)),
        ("2B", "2-1", ImpossibleMove(Runner::OnSecond)),
        ("2B", "2-2", ImpossibleMove(Runner::OnSecond)),
        ("1B", "1x2 1-3", ImpossibleMove(Runner::OnFirst)),
        ("1B", "2B", PassesRunner(Runner::Batter)),
        ("3B", "HR", PassesRunner(Runner::Batter)),
        ("1B", "BB", TwoOnBase(Base::First)),
        ("K, K, 1B", "GO 1x2", TooManyOuts),
        ("K, K, 3B", "GO 3-H", RunAfterThirdOut),
        ("K, K, 3B, BB", "FC 3-H 1x2", RunAfterThirdOut),
        ("K", "pitcher 40", NoSuchPlayer),
        ("K", "hitter 40", NoSuchPlayer),
        ("K", "hitter 5", AlreadyBatting),
    ] {
        let mut after = book(before);
        assert_eq!(write(&mut after, play), Err(why), "{before}, {play}");
        assert_eq!(after, book(before));
    }
}

#[test]
fn a_substitute_needs_a_place_in_the_order_or_the_mound() {
    for place in [None, Some(Place(10))] {
        let change = Substitution {
            side: Side::Home,
            player: PlayerId(30),
            place,
            position: None,
        };
        assert_eq!(
            book("K").push(Event::Substitution(change)),
            Err(NoSuchPlace)
        );
    }
}

#[test]
fn an_order_has_eight_to_twenty_batters_and_goes_round() {
    for batters in [7, 21] {
        let starters = Pair::new(lineup(9), lineup(batters));
        let book = Scorebook::new(Format::STANDARD, starters, Pair::new(PLAYERS, PLAYERS));
        assert_eq!(book, Err(OrderLength));
    }
    for (batters, due_up) in [(8, 5), (9, 3), (20, 1)] {
        let mut book = empty_book(Format::STANDARD, batters);
        write(&mut book, "HR*21").unwrap();
        assert_eq!(book.now().due_up(Side::Away), Place(due_up));
    }
}

#[test]
fn pitches_add_up_to_a_count() {
    for (text, expected) in [
        ("ball, clock, strike", (2, 1)),
        ("foul*5", (0, 2)),
        ("1B, ball, 1-2:bk", (1, 0)),
        ("ball*3, ball BB", (0, 0)),
        ("foul*2, bunted-foul K", (0, 0)),
    ] {
        let count = book(text).now().half_inning().count;
        assert_eq!((count.balls(), count.strikes()), expected, "{text}");
    }
}

#[test]
fn a_batter_whose_turn_is_cut_short_leads_off_with_a_new_count() {
    let now = book("K, K, 1B, ball, strike 1x2:sb, K*3").now();
    assert_eq!(now.due_up(Side::Away), Place(3));
    assert_eq!(now.half_inning(), Default::default());
}

#[test]
fn a_run_counts_if_it_beats_a_third_out_that_is_no_force() {
    for text in ["K, K, 2B, 1B 2-H B-1 Bx2", "K, 3B, BB, FO 3-H 1x1"] {
        let now = book(text).now();
        assert_eq!((now.runs(), now.half()), (Pair::new(1, 0), Half::bottom(1)));
    }
}

#[test]
fn a_game_stops_at_the_winning_run_except_on_a_home_run() {
    for (last_play, runs) in [("2B 3-H 2-H", 1), ("HR 3-H 2-H", 3), ("3-H:wp 2-3:wp", 1)] {
        let now = book(&format!("K*51, 3B, 2B, {last_play}")).now();
        assert!(now.is_over());
        assert_eq!(now.runs(), Pair::new(0, runs));
    }
    assert!(!book("HR, K*51, HR").now().is_over());
}

#[test]
fn home_bats_last_only_if_it_is_not_ahead() {
    assert!(book("K*3, HR, K*48").now().is_over());
    assert!(!book("HR, K*53").now().is_over());
    assert!(book("HR, K*54").now().is_over());
}

#[test]
fn plain_extra_innings_go_on_until_a_team_leads() {
    let mut book = book("K*120, HR, K*5");
    assert_eq!(book.now().half(), Half::bottom(21));
    assert!(!book.now().is_over());
    write(&mut book, "K").unwrap();
    assert!(book.now().is_over());
}

#[test]
fn the_placed_runner_is_the_previous_batter() {
    let on_second = |text| {
        let now = book_in(format(1, Extras::Runner), text).now();
        now.half_inning().runners.on(Base::Second)
    };
    assert_eq!(on_second("K*3"), None);
    assert_eq!(on_second("1B, K*6"), Some(Place(3)));
    assert_eq!(on_second("1B, K*9"), Some(Place(2)));
    assert_eq!(on_second("half called*2"), Some(Place(8)));
}

#[test]
fn a_tie_stands_after_the_last_extra_inning() {
    for (extras, outs) in [(0, 54), (2, 66)] {
        let mut book = empty_book(format(9, Extras::AtMost(extras)), 9);
        assert_eq!(write(&mut book, "K*99"), Err(GameIsOver));
        assert_eq!(book.steps(), outs);
    }
}

#[test]
fn a_step_is_an_event_and_the_substitutions_after_it() {
    let book = book("pitcher 21, ball, hitter 30, pitcher 22, K, half called");
    assert_eq!(book.steps(), 3);
    assert_eq!(
        [0, 1, 2, 3, 99].map(|steps| book.up_to(steps).len()),
        [1, 4, 5, 6, 6]
    );
    assert_eq!(book.lineups(1)[Side::Home].pitcher, PlayerId(22));
    assert_eq!(book.situation(2).half_inning().outs, 1);
    assert_eq!(book.situation(3).half(), Half::bottom(1));
}
