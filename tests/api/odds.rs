//! The exact figures through the public API, checked against each other and against the rules.

use dugout::analysis::{Chances, Odds, Orders, Simulation, expected_runs};
use dugout::game::{Average, Game, Innings, Pair, Pitch, Seed, Side, Situation};

use crate::samples::{assert_close, team, uneven_averages, uneven_teams};

#[test]
fn expected_runs_are_exact_even_with_long_tails() {
    for (average, runs_in_six) in [
        (101, 3.131_088_094),
        (250, 18.195_980_082),
        (300, 25.904_324_717),
        (499, 64.823_949_420),
    ] {
        let averages = team([average; 9]).averages();
        assert_close(expected_runs(averages, Innings::STANDARD), runs_in_six);
        for innings in [6, 99] {
            let odds = Odds::new(
                Pair::new(averages, averages),
                Innings::new(innings).unwrap(),
            );
            let runs_an_inning = odds.expected_runs()[Side::Home] / f64::from(innings);
            assert_close(runs_an_inning * 6.0, runs_in_six);

            // The chances are scaled to add up to 1, so a lost tail would show only here.
            assert_close(odds.runs(Side::Home).iter().sum(), 1.0);
            let chances = odds.before_the_game();
            assert_close(2.0 * chances.win[Side::Away] + chances.tie, 1.0);
        }
    }
}

/// Nine equal batters score `r > 0` runs in an inning when `r + 3` reach base before the third out,
/// which is a negative binomial chance. One inning is a tie when both teams score the same.
#[test]
fn the_chance_of_a_tie_in_one_inning_is_that_of_the_closed_form() {
    // The chance that a .300 batter reaches base.
    const REACH: f64 = 0.7014;
    let exactly_reach = |batters: i32| {
        let orders_of_outs = f64::from((batters + 1) * (batters + 2) / 2);
        orders_of_outs * REACH.powi(batters) * (1.0 - REACH).powi(3)
    };
    let no_runs: f64 = (0..=3).map(exactly_reach).sum();
    let tie_with_runs: f64 = (4..200).map(|batters| exactly_reach(batters).powi(2)).sum();

    let averages = team([300; 9]).averages();
    let odds = Odds::new(Pair::new(averages, averages), Innings::new(1).unwrap());
    assert_close(odds.before_the_game().tie, no_runs.powi(2) + tie_with_runs);
}

/// Returns the chances of an away win, a tie and a home win.
fn three_results(chances: Chances) -> [f64; 3] {
    [
        chances.win[Side::Away],
        chances.tie,
        chances.win[Side::Home],
    ]
}

/// Returns the mean of the chances after each pitch that a batter with this average may get.
fn mean_after_a_pitch(odds: &Odds, now: Situation, average: Average) -> [f64; 3] {
    let mut means = [0.0; 3];
    for pitch in Pitch::ALL {
        let weight = f64::from(pitch.rolls(average)) / f64::from(Pitch::ROLLS);
        let mut next = now;
        next.apply(pitch);
        for (mean, chance) in means.iter_mut().zip(three_results(odds.at(&next))) {
            *mean += weight * chance;
        }
    }
    means
}

#[test]
fn the_chance_is_the_weighted_mean_of_the_chances_after_the_next_pitch() {
    let innings = Innings::new(3).unwrap();
    let odds = Odds::new(uneven_averages(), innings);
    for seed in 0..12 {
        let game = Game::play(uneven_teams(), innings, Seed::new(seed));
        let through = Odds::through(&game);
        for (pitches, play) in game.plays().iter().enumerate() {
            let now = game.situation(pitches);
            let average = game.teams()[play.half.batting].batter(play.batter).average;
            let means = mean_after_a_pitch(&odds, now, average);
            for (mean, chance) in means.into_iter().zip(three_results(through[pitches])) {
                assert_close(mean, chance);
            }
        }

        let end = through[game.plays().len()];
        match game.winner() {
            Some(side) => assert_eq!(end.win[side], 1.0),
            None => assert_eq!(end.tie, 1.0),
        }
    }
}

#[test]
fn the_best_order_is_worth_what_it_claims() {
    let averages = uneven_averages()[Side::Away];
    let best = Orders::search(averages, Innings::STANDARD).best;
    let reordered = best.batters.map(|slot| averages[slot.index()]);
    let odds = Odds::new(Pair::new(reordered, averages), Innings::STANDARD);
    assert_close(odds.expected_runs()[Side::Away], best.expected_runs);
}

#[test]
fn equal_batters_leave_the_order_alone() {
    let orders = Orders::search(team([300; 9]).averages(), Innings::STANDARD);
    assert_eq!(orders.best, orders.current);
    assert_eq!(orders.worst, orders.current);
}

/// Returns the most runs that the winner was behind by, or 0 for a tie.
fn comeback(game: &Game) -> u32 {
    let Some(winner) = game.winner() else {
        return 0;
    };
    let scores = game.plays().iter().map(|play| play.next.runs());
    let deficits = scores.map(|runs| runs[!winner].saturating_sub(runs[winner]));
    deficits.max().unwrap()
}

#[test]
fn a_simulated_game_is_the_board_s_game() {
    let seed = Seed::new(3);
    let simulation = Simulation::new(uneven_averages(), Innings::STANDARD);
    for number in 0..500 {
        let totals = simulation.play(seed, number..number + 1);
        let game = Game::play(uneven_teams(), Innings::STANDARD, seed.of_game(number));

        // With one game counted, each side's counts end at the runs that it scored.
        let runs = totals.runs.map(|counts| counts.len() as u32 - 1);
        assert_eq!(runs, game.final_runs());
        assert_eq!(totals.comeback.map_or(0, |feat| feat.runs), comeback(&game));
    }
}
