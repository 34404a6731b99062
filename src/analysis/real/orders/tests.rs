use super::*;
use crate::analysis::real::odds::Odds;
use crate::game::real::model::Model;
use crate::game::real::testing::{average, rosters};
use crate::game::real::{Extras, Format};
use crate::game::roster::{NinthBatter, Pitcher};
use crate::game::{Pair, Side};

fn team() -> Roster {
    let Pair([away, _]) = rosters(NinthBatter::DesignatedHitter);
    away
}

/// The odds have no neutral ground. But away bats in every inning, and falls short of the order's
/// runs by the same small share however many innings there are.
#[test]
fn the_runs_of_an_order_agree_with_the_odds() {
    let mut roster = team();
    roster.starter = Pitcher::named(roster.starter.name.clone());
    roster.other_pitchers.clear();
    let runs_by_the_odds = |innings: u8| {
        let format = Format::new(Innings::new(innings).unwrap(), Extras::AtMost(0));
        let model = Model::new(&Pair::new(roster.clone(), roster.clone()), format);
        Odds::new(&model).runs().mean()
    };
    let runs_of_the_order =
        |innings: u8| expected_runs(&roster, &Slot::ALL, Innings::new(innings).unwrap());

    let share = runs_by_the_odds(9)[Side::Away] / runs_of_the_order(9);
    assert!((0.94..0.99).contains(&share), "{share}");
    for innings in 1..=4 {
        let own_share = runs_by_the_odds(innings)[Side::Away] / runs_of_the_order(innings);
        assert!((own_share - share).abs() < 0.002, "{own_share} {share}");
    }
}

#[test]
fn a_cycle_gives_the_runs_of_each_order_that_it_holds() {
    let (roster, mut order) = (team(), Slot::ALL);
    order.swap(2, 6);
    for runs in mean_runs::by_leadoff(&Rows::new(&roster), &order, Innings::FULL) {
        let mut reordered = roster.clone();
        reordered.batters = order.map(|slot| roster.batters[slot.index()].clone());
        assert!((expected_runs(&reordered, &Slot::ALL, Innings::FULL) - runs).abs() < 1e-11);
        order.rotate_left(1);
    }
}

#[test]
fn the_steals_are_those_of_the_man_on_first() {
    let gain_from_a_thief = |place: usize| {
        let mut roster = average("Ash");
        let first_inning =
            |roster: &Roster| expected_runs(roster, &Slot::ALL, Innings::new(1).unwrap());
        let before = first_inning(&roster);
        roster.batters[place].stats.steals = Some(1200);
        first_inning(&roster) - before
    };
    assert!(gain_from_a_thief(0) > 0.01);
    // The last batter is hardly ever on base in the first inning.
    assert!((0.0..0.001).contains(&gain_from_a_thief(8)));
}

#[test]
fn no_swap_beats_the_best_order_or_the_worst() {
    let roster = team();
    let mut reports = Vec::new();
    let orders = search(&roster, Innings::FULL, |progress| {
        reports.push((progress.done, progress.total));
        ControlFlow::Continue(())
    });
    let Orders {
        current,
        best,
        worst,
    } = orders.unwrap();
    assert!(reports.len() > 100 && reports.is_sorted());
    assert_eq!(reports.last(), Some(&(362_880, 362_880)));
    assert!(worst.expected_runs < current.expected_runs);
    assert!(current.expected_runs < best.expected_runs);

    let rows = Rows::new(&roster);
    let runs_of = |order: &[Slot; 9]| mean_runs::by_leadoff(&rows, order, Innings::FULL)[0];
    let range = worst.expected_runs - 1e-10..best.expected_runs + 1e-10;
    for order in [current, best, worst] {
        assert!((runs_of(&order.batters) - order.expected_runs).abs() < 1e-10);
        for one in 0..9 {
            for other in 0..one {
                let mut swapped = order.batters;
                swapped.swap(one, other);
                assert!(range.contains(&runs_of(&swapped)));
            }
        }
    }
}

#[test]
fn a_search_stops_when_it_is_told_to() {
    let mut reports = 0;
    let orders = search(&team(), Innings::FULL, |_| {
        reports += 1;
        ControlFlow::Break(())
    });
    assert_eq!((orders, reports), (None, 1));
}
