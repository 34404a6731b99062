//! The rules through the public API, over many seeds.

use dugout::game::{Average, Batter, Cell, Game, Innings, Name, Pair, Practice, Seed, Side, Team};

pub fn team(averages: [u32; 9]) -> Team {
    let name = Name::new("Anybody").unwrap();
    let batters = averages.map(|average| Batter {
        name: name.clone(),
        average: Average::new(average).unwrap(),
    });
    Team::new(name.clone(), batters, name)
}

fn games(averages: [u32; 9], count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(move |seed| {
        Game::play(
            Pair::new(team(averages), team(averages)),
            Innings::STANDARD,
            Seed::new(seed),
        )
    })
}

#[test]
fn every_game_keeps_the_invariants() {
    for game in games([101, 499, 250, 300, 101, 180, 420, 333, 205], 2000) {
        let card = game.scorecard(game.plays().len());
        for half in game.plays().chunk_by(|a, b| a.half == b.half) {
            let reached = half
                .iter()
                .filter(|play| play.fact.outcome.reaches_base())
                .count() as u32;
            assert_eq!(
                half.iter()
                    .filter(|play| play.fact.outcome.is_out())
                    .count(),
                3
            );
            let cell = card.line(half[0].half.batting).cells[usize::from(half[0].half.inning) - 1];
            assert_eq!(cell, Cell::Runs(reached.saturating_sub(3)));
        }
        for side in Side::BOTH {
            let at_bats = game
                .plays()
                .iter()
                .filter(|play| play.half.batting == side && play.fact.outcome.ends_at_bat());
            assert!(
                at_bats
                    .enumerate()
                    .all(|(index, play)| play.batter.index() == index % 9)
            );
        }
        let home = &card.line(Side::Home).cells;
        let led_after_five =
            home[..5].iter().filter_map(|cell| cell.runs()).sum::<u32>() > card.runs()[Side::Away];
        assert_eq!(home[5] == Cell::NotNeeded, led_after_five);
    }
}

/// Each bound is over four standard errors of this sample.
#[test]
fn played_games_approach_the_exact_figures() {
    let (mut batters, mut reached, mut struck_out, mut pitches, mut runs) =
        (0.0, 0.0, 0.0, 0.0, 0.0);
    for card in games([300; 9], 10_000).map(|game| game.scorecard(game.plays().len())) {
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
    assert!((runs / 10_000.0 - 25.904_324_717).abs() < 0.5);
}

#[test]
fn a_practice_batter_reaches_base_499_times_in_1024() {
    let facts = (0..50_000).flat_map(|seed| Practice::play(Seed::new(seed)).facts().to_vec());
    let (batters, reached) = facts.fold((0.0, 0.0), |(batters, reached), fact| {
        (
            batters + f64::from(fact.outcome.ends_at_bat()),
            reached + f64::from(fact.outcome.reaches_base()),
        )
    });
    assert!((reached / batters - 499.0 / 1024.0_f64).abs() < 0.004);
}
