//! The ratings against exact figures, and their errors against leagues whose truth is known.

use super::*;
use crate::game::{Dice, Seed};

fn game(seed_number: usize, players: [usize; 2], points: f64) -> RatedGame {
    RatedGame {
        seed_number,
        players,
        points,
    }
}

/// The two are 400 × log10(3) apart. Each one's error is half of 1.96 / √(4000 × 3/16), in log odds.
#[test]
fn three_wins_in_four_are_191_points() {
    let games = (0..4000).map(|number| game(number, [0, 1], f64::from(number % 4 != 0)));
    let ratings = fit(2, games);
    let gap = ratings[0].elo - ratings[1].elo;
    assert!((gap - 190.85).abs() < 0.05, "{ratings:?}");
    assert!((ratings[0].error - 6.216).abs() < 0.01, "{ratings:?}");
}

#[test]
fn perfect_records_are_finite_and_in_order() {
    let pairings = [[0, 1], [0, 2], [1, 2]];
    let games = (0..300_000).map(|number| game(number / 300, pairings[number % 3], 1.0));
    let ratings = fit(3, games);
    for rating in &ratings {
        assert!((100.0..1000.0).contains(&rating.error), "{ratings:?}");
    }
    assert!(ratings[0].elo > 2500.0, "{ratings:?}");
    assert!((ratings[1].elo - 1500.0).abs() < 1e-3, "{ratings:?}");
}

/// How the games on one seed hang together.
#[derive(Clone, Copy, Debug)]
enum Luck {
    Independent,
    /// Both games of a pairing end alike, as they do between bots that roll no dice.
    SameInBothSeats,
    /// The seed favours one seat, so the two games of a pairing tend to cancel out.
    OfTheSeat,
    /// A seed is good or bad for a bot in all its games, as when it decides the bot's secrets.
    OfTheBot,
    ManyDraws,
}

const STRENGTHS: [f64; 5] = [-0.6, -0.2, 0.0, 0.3, 0.5];

fn league(luck: Luck, seeds: usize, dice: &mut Dice) -> Vec<RatedGame> {
    // A logistic roll makes the chance of a win that of the model.
    let mut roll = || {
        let fraction = dice.fraction();
        (fraction / (1.0 - fraction)).ln()
    };
    let mut games = Vec::new();
    for seed_number in 0..seeds {
        let bots_luck = STRENGTHS.map(|_| roll());
        for b in 0..STRENGTHS.len() {
            for a in 0..b {
                let (first, second, shared) = (roll(), roll(), roll());
                let rolls = match luck {
                    Luck::Independent | Luck::ManyDraws => [first, second],
                    Luck::SameInBothSeats => [shared, shared],
                    Luck::OfTheSeat => [shared + first / 2.0, second / 2.0 - shared],
                    Luck::OfTheBot => [first, second].map(|own| own + bots_luck[a] - bots_luck[b]),
                };
                for margin in rolls.map(|roll| STRENGTHS[a] - STRENGTHS[b] + roll) {
                    let is_draw = matches!(luck, Luck::ManyDraws) && margin.abs() < 1.0;
                    let points = if is_draw {
                        0.5
                    } else {
                        f64::from(margin > 0.0)
                    };
                    games.push(game(seed_number, [a, b], points));
                }
            }
        }
    }
    games
}

/// Returns the percentage of intervals that hold the rating which a very long league gives.
fn coverage(luck: Luck, seeds: usize) -> f64 {
    const LEAGUES: usize = 400;
    let mut dice = Dice::new(Seed::new(2026));
    let mut ratings = |seeds| fit(STRENGTHS.len(), league(luck, seeds, &mut dice).into_iter());
    let truth = ratings(20_000);
    let mut covered = 0;
    for _ in 0..LEAGUES {
        for (rating, true_rating) in ratings(seeds).iter().zip(&truth) {
            covered += u32::from((rating.elo - true_rating.elo).abs() <= rating.error);
        }
    }
    100.0 * f64::from(covered) / (LEAGUES * STRENGTHS.len()) as f64
}

#[test]
fn the_errors_cover_95_percent_however_the_games_of_a_seed_hang_together() {
    let mut misses = Vec::new();
    for luck in [
        Luck::Independent,
        Luck::SameInBothSeats,
        Luck::OfTheSeat,
        Luck::OfTheBot,
        Luck::ManyDraws,
    ] {
        // Ten seeds are the usual twenty games for each pairing.
        for seeds in [10, 50] {
            let percent = coverage(luck, seeds);
            if !(93.5..=97.0).contains(&percent) {
                misses.push((luck, seeds, percent));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:?}");
}
