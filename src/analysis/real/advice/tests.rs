//! The prices of orders, against the board's odds and against playing them out.

use std::collections::HashSet;
use std::mem::discriminant;

use super::{Adviser, Review, Stop, StopFinder};
use crate::analysis::real::odds::Odds;
use crate::game::real::model::{GameOfDice, GameState};
use crate::game::real::testing::{format, game_of_random_orders, managed_game};
use crate::game::real::{Base, DecisionPoint, Extras, Format, GivenOrder, Managers, Order};
use crate::game::roster::NinthBatter;
use crate::game::{Seed, Side};

#[test]
fn the_dugout_and_the_board_agree_whatever_has_been_ordered() {
    let cases = [
        (NinthBatter::Pitcher, format(5, Extras::Plain), 1),
        (NinthBatter::DesignatedHitter, format(3, Extras::Runner), 2),
        (NinthBatter::Pitcher, format(2, Extras::AtMost(1)), 3),
    ];
    for (ninth_batter, format, seed) in cases {
        let game = game_of_random_orders(ninth_batter, format, seed);
        let on_the_board = Odds::through(&game).unwrap();
        let adviser = Adviser::new(Managers::Both);
        let points = game.decision_points().unwrap();
        for point in points
            .iter()
            .filter(|point| point.order.is_none())
            .step_by(3)
        {
            let (found, wanted) = (adviser.chances(&point.state), on_the_board[point.step]);
            assert!(
                (found.win[Side::Home] - wanted.win[Side::Home]).abs() < 1e-5,
                "step {}",
                point.step
            );
            assert!((found.tie - wanted.tie).abs() < 1e-5, "step {}", point.step);
        }
    }
}

/// Returns the share of many games that `side` wins from `state`, with a tie as half.
fn share_played_out(state: &GameState, side: Side, games: u32) -> f64 {
    let mut wins = 0.0;
    for number in 0..games {
        let mut game = GameOfDice::new(state.clone(), Seed::new(number.into()));
        while !game.state.situation().is_over() {
            game.next_step().unwrap();
        }
        wins += Side::ahead(game.state.situation().runs())
            .map_or(0.5, |winner| f64::from(winner == side));
    }
    wins / f64::from(games)
}

/// Returns the first point that `is_wanted` in the last two innings of a tied game.
fn late_point(is_wanted: impl Fn(&GameState) -> bool) -> DecisionPoint {
    for seed in 0.. {
        let game = managed_game(
            NinthBatter::Pitcher,
            format(9, Extras::AtMost(0)),
            Managers::Both,
            seed,
        );
        for point in game.decision_points().unwrap() {
            let now = point.state.situation();
            if now.half().inning >= 8
                && Side::ahead(now.runs()).is_none()
                && is_wanted(&point.state)
            {
                return point;
            }
        }
    }
    unreachable!("the seeds never run out")
}

#[test]
fn an_option_s_figure_is_what_playing_it_out_gives() {
    const GAMES: u32 = 12_000;
    let has = |state: &GameState, order: Order| {
        Side::BOTH
            .iter()
            .any(|&side| state.options(side).contains(&order))
    };
    let pitcher_is_up =
        |state: &GameState| state.situation().due_up(state.situation().half().batting).0 == 8;
    let points = [
        late_point(|state| {
            has(state, Order::Bunt)
                && has(state, Order::Steal(Base::Second))
                && pitcher_is_up(state)
        }),
        late_point(|state| has(state, Order::LeaveHimIn)),
    ];
    let mut kinds = HashSet::new();
    let mut largest_change: f64 = 0.0;
    for point in points {
        let advice = Adviser::new(Managers::Both).advise(&point);
        for option in advice
            .options
            .iter()
            .filter(|option| kinds.insert(discriminant(&option.order)))
        {
            let mut state = point.state.clone();
            state.give(option.order).unwrap();
            let promised = advice.chances.share(option.side) + option.gain;
            let played = share_played_out(&state, option.side, GAMES);
            // With so many ties, this is over three standard errors.
            assert!(
                (played - promised).abs() < 0.011,
                "{option:?}: {played}, not {promised}"
            );
            largest_change = largest_change.max(option.gain.abs());
        }
    }
    assert_eq!(kinds.len(), 7);
    assert!(
        largest_change > 0.03,
        "the test could not tell an order from none"
    );
}

#[test]
fn the_game_stops_for_each_pitcher_who_is_due_out_and_only_for_a_point() {
    let game = managed_game(NinthBatter::Pitcher, Format::STANDARD, Managers::Home, 3);
    let (adviser, mut finder) = (Adviser::new(Managers::Home), StopFinder::default());
    let (mut due_out, mut worth_a_point) = (Vec::new(), 0);
    for point in game.decision_points().unwrap().iter().skip(150) {
        match finder.stop_at(point, &adviser) {
            Some(Stop::PitcherIsDueOut { reliever }) => due_out.push(reliever),
            Some(Stop::WorthAPoint(priced)) => {
                assert!(priced.gain >= 0.01 && priced.side == Side::Home);
                worth_a_point += 1;
            }
            None => {}
        }
    }
    let mut pitchers: Vec<_> = game
        .book()
        .entries()
        .iter()
        .map(|entry| entry.lineups[Side::Home].pitcher)
        .collect();
    pitchers.dedup();
    assert_eq!(due_out, pitchers[1..]);
    assert!(!due_out.is_empty() && worth_a_point > 0);
}

#[test]
fn a_review_prices_each_order_as_the_board_moved() {
    let before = managed_game(
        NinthBatter::Pitcher,
        format(2, Extras::AtMost(0)),
        Managers::Home,
        3,
    );
    let given = GivenOrder {
        step: 0,
        order: Order::IntentionalWalk,
    };
    let game = before.with_order(given).unwrap();
    let adviser = Adviser::new(Managers::Home);
    let [review] = &Review::of_game(&game, &adviser, &|| false).unwrap()[..] else {
        panic!("there is one manager");
    };
    let chance = |game| Odds::through(game).unwrap()[0].share(Side::Home);
    assert_eq!((review.decisions.len(), review.lineup_gain), (1, None));
    assert!((review.total() - (chance(&game) - chance(&before))).abs() < 1e-5);
    assert!(review.total() < -0.01);

    let passed_up = review.best_passed_up.as_ref().unwrap();
    for point in game
        .decision_points()
        .unwrap()
        .iter()
        .filter(|point| !point.is_mid_turn)
    {
        let options = &adviser.advise(point).options;
        assert!(
            options
                .iter()
                .all(|option| option.gain <= passed_up.priced.gain)
        );
    }
}
