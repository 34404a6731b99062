//! The rules through the public API, over many seeds.

use dugout::game::{Cell, Game, HalfInning, Innings, Pair, Play, Practice, Seed, Side, Team};

use crate::samples::team;

/// Plays six innings between two teams with the same averages.
fn mirror_game(averages: [u32; 9], seed: u64) -> Game {
    let teams = Pair::new(team(averages), team(averages));
    Game::play(teams, Innings::STANDARD, Seed::new(seed))
}

#[test]
fn every_game_keeps_the_invariants() {
    for seed in 0..2000 {
        let game = mirror_game([101, 499, 250, 300, 101, 180, 420, 333, 205], seed);
        assert_each_half_adds_up(&game);
        assert_batters_come_up_in_order(&game);
        assert_home_bats_last_unless_it_leads(&game);
    }
}

/// Each half has three outs, and a run for every batter who reaches base after the third.
fn assert_each_half_adds_up(game: &Game) {
    let card = game.scorecard(game.plays().len());
    for plays in game.plays().chunk_by(|a, b| a.half == b.half) {
        let outcomes = || plays.iter().map(|play| play.fact.outcome);
        assert_eq!(outcomes().filter(|outcome| outcome.is_out()).count(), 3);

        let reached = outcomes().filter(|outcome| outcome.reaches_base()).count() as u32;
        let runs = reached.saturating_sub(HalfInning::BASES.into());
        let half = plays[0].half;
        let cell = card.line(half.batting).cells[usize::from(half.inning) - 1];
        assert_eq!(cell, Cell::Runs(runs));
    }
}

fn assert_batters_come_up_in_order(game: &Game) {
    for side in Side::BOTH {
        let ends_at_bat =
            |play: &&Play| play.half.batting == side && play.fact.outcome.ends_at_bat();
        for (at_bat, play) in game.plays().iter().filter(ends_at_bat).enumerate() {
            assert_eq!(play.batter.index(), at_bat % Team::BATTERS);
        }
    }
}

fn assert_home_bats_last_unless_it_leads(game: &Game) {
    let card = game.scorecard(game.plays().len());
    let home = &card.line(Side::Home).cells;
    let runs_in_five: u32 = home[..5].iter().filter_map(|cell| cell.runs()).sum();
    let home_led = runs_in_five > card.runs()[Side::Away];
    assert_eq!(home[5] == Cell::NotNeeded, home_led);
}

/// Each bound is over four standard errors of this sample.
#[test]
fn played_games_approach_the_exact_figures() {
    const GAMES: u64 = 10_000;
    let mut batters = 0.0;
    let mut reached = 0.0;
    let mut struck_out = 0.0;
    let mut pitches = 0.0;
    let mut runs = 0.0;
    for seed in 0..GAMES {
        let game = mirror_game([300; 9], seed);
        let card = game.scorecard(game.plays().len());
        let away = card.line(Side::Away).batting;
        batters += f64::from(away.appearances);
        reached += f64::from(away.hits);
        struck_out += f64::from(away.strikeouts);
        runs += f64::from(away.runs_batted_in);
        pitches += f64::from(card.line(Side::Home).pitches);
    }
    assert!((reached / batters - 0.7014).abs() < 0.003);
    assert!((struck_out / batters - 0.07317).abs() < 0.002);
    assert!((pitches / batters - 2.2543).abs() < 0.008);
    assert!((runs / GAMES as f64 - 25.904_324_717).abs() < 0.5);
}

#[test]
fn a_practice_batter_reaches_base_499_times_in_1024() {
    let mut batters = 0;
    let mut reached = 0;
    for seed in 0..50_000 {
        let practice = Practice::play(Seed::new(seed));
        let facts = practice.facts();
        batters += facts
            .iter()
            .filter(|fact| fact.outcome.ends_at_bat())
            .count();
        reached += facts
            .iter()
            .filter(|fact| fact.outcome.reaches_base())
            .count();
    }
    let share = reached as f64 / batters as f64;
    assert!((share - 499.0 / 1024.0).abs() < 0.004);
}
