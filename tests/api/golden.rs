//! What the release gave for a few seeds and teams, to the last pitch and the last bit.
//!
//! The files in `golden/` hold the release's own output.

use dugout::analysis::{Chances, Feat, Odds, Orders, Simulation, expected_runs};
use dugout::game::{Cell, Dice, Innings, Pitch, Practice, Seed, Side, Slot};

use crate::samples::{game, uneven_averages};

const SEEDS: [u64; 3] = [0, 7, u64::MAX];

#[track_caller]
fn assert_golden(found: &[String], golden: &str) {
    let golden: Vec<&str> = golden.lines().collect();
    assert!(found == golden, "found instead:\n{}\n", found.join("\n"));
}

fn letter(pitch: Pitch) -> char {
    match pitch {
        Pitch::Hit => 'H',
        Pitch::Strike => 'S',
        Pitch::Ball => 'B',
        Pitch::Out => 'O',
    }
}

fn describe_chances(chances: Chances) -> String {
    format!("win {:?}, tie {:?}", chances.win.0, chances.tie)
}

fn describe_feat(feat: Feat) -> String {
    format!("{} by {:?} in seed {}", feat.runs, feat.side, feat.seed)
}

#[test]
fn a_seed_gives_the_same_rolls_and_practice() {
    let mut lines = Vec::new();
    for seed in SEEDS.map(Seed::new) {
        let mut dice = Dice::new(seed);
        let rolls = [6, 2000, u32::MAX].map(|sides| dice.roll(sides));
        let games = [0, 1, 1000].map(|index| seed.of_game(index).to_string());
        lines.push(format!("seed {seed}: rolls {rolls:?}, games {games:?}"));

        let practice = Practice::play(seed);
        let facts = practice.facts();
        let pitches: String = facts
            .iter()
            .map(|fact| letter(fact.outcome.pitch()))
            .collect();
        lines.push(format!("{pitches}: {} hits", practice.hits(facts.len())));
    }
    assert_golden(&lines, include_str!("golden/dice.txt"));
}

#[test]
fn a_seed_gives_the_same_game() {
    let mut lines = Vec::new();
    for game in SEEDS.map(game) {
        lines.push(format!("seed {}: {:?} won", game.seed(), game.winner()));
        for half in game.plays().chunk_by(|a, b| a.half == b.half) {
            let pitches = half.iter().map(|play| play.fact.outcome.pitch());
            lines.push(pitches.map(letter).collect());
        }

        let card = game.scorecard(game.plays().len());
        for side in Side::BOTH {
            let line = card.line(side);
            let runs: Vec<Option<u32>> = line.cells.iter().copied().map(Cell::runs).collect();
            let hits = line.batters.map(|batter| batter.hits);
            lines.push(format!("{side:?} runs {runs:?}"));
            lines.push(format!(
                "{side:?} hits {hits:?}, walks {}, strikeouts {}, pitches {}",
                line.batting.walks, line.batting.strikeouts, line.pitches
            ));
        }
    }
    assert_golden(&lines, include_str!("golden/games.txt"));
}

#[test]
fn the_odds_and_the_orders_are_the_same_to_the_last_bit() {
    let averages = uneven_averages();
    let odds = Odds::new(averages, Innings::STANDARD);
    let mut lines = vec![
        describe_chances(odds.before_the_game()),
        format!("expected runs {:?}", odds.expected_runs().0),
        format!("few runs {:?}", &odds.runs(Side::Away)[..3]),
    ];
    for (pitches, chances) in Odds::through(&game(7)).into_iter().enumerate().step_by(17) {
        lines.push(format!("pitch {pitches}: {}", describe_chances(chances)));
    }

    let away = averages[Side::Away];
    lines.push(format!(
        "nine innings {:?}",
        expected_runs(away, Innings::FULL)
    ));
    let orders = Orders::search(away, Innings::new(2).unwrap());
    for order in [orders.current, orders.best, orders.worst] {
        let batters = order.batters.map(Slot::number);
        lines.push(format!("order {batters:?} {:?}", order.expected_runs));
    }
    assert_golden(&lines, include_str!("golden/odds.txt"));
}

#[test]
fn a_simulation_gives_the_same_totals_however_it_is_divided() {
    let simulation = Simulation::new(uneven_averages(), Innings::STANDARD);
    let play = |games| simulation.play(Seed::new(7), games);
    let totals = play(0..1000);
    assert_eq!(play(333..1000).merge(play(0..333)), totals);

    let lines = [
        format!("wins {:?}, ties {}", totals.wins.0, totals.ties),
        format!("away's runs {:?}", totals.runs[Side::Away]),
        format!("home's runs {:?}", totals.runs[Side::Home]),
        format!("comeback {}", describe_feat(totals.comeback.unwrap())),
        format!("highest {}", describe_feat(totals.highest.unwrap())),
    ];
    assert_golden(&lines, include_str!("golden/simulation.txt"));
}
