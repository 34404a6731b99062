//! The exact figures, through the library and the commands.

use dugout::analysis::{Odds, Orders, Simulation, expected_runs};
use dugout::game::{Game, Innings, Pair, Pitch, Seed, Side, Team};
use serde_json::Value;

use crate::rules::team;
use crate::test_dir::{GULLS, OTTERS, TestDir};

#[track_caller]
fn assert_close(found: f64, figure: f64) {
    assert!((found - figure).abs() < 1e-8, "{found} is not {figure}");
}

fn figures<const N: usize>(document: &Value, pointers: [(&str, f64); N]) {
    for (pointer, figure) in pointers {
        assert_close(document.pointer(pointer).unwrap().as_f64().unwrap(), figure);
    }
}

fn uneven() -> Pair<Team> {
    Pair::new(
        team([499, 101, 320, 250, 499, 180, 275, 101, 400]),
        team([300, 310, 101, 499, 222, 260, 450, 130, 290]),
    )
}

#[test]
fn the_commands_give_the_figures_of_the_rules() {
    let dir = TestDir::new();
    let odds = dir.json(&["odds", GULLS, OTTERS]);
    figures(
        &odds,
        [
            ("/away_win", 0.551_714_549),
            ("/tie", 0.030_325_516),
            ("/home_win", 0.417_959_935),
        ],
    );
    figures(
        &odds,
        [
            ("/expected_runs/away", 21.767_979_970),
            ("/expected_runs/home", 19.459_052_591),
        ],
    );
    for (team, best, worst) in [
        (GULLS, 21.793_366_974, 21.380_138_186),
        (OTTERS, 19.489_850_166, 18.784_103_152),
    ] {
        figures(
            &dir.json(&["lineup", team]),
            [
                ("/best/expected_runs", best),
                ("/worst/expected_runs", worst),
            ],
        );
    }
}

#[test]
fn long_tails_and_common_ties_are_exact() {
    for (average, runs) in [
        (101, 3.131_088_094),
        (250, 18.195_980_082),
        (300, 25.904_324_717),
        (499, 64.823_949_420),
    ] {
        let averages = team([average; 9]).averages();
        assert_close(expected_runs(averages, Innings::STANDARD), runs);
        for innings in [6, 99] {
            let odds = Odds::new(
                Pair::new(averages, averages),
                Innings::new(innings).unwrap(),
            );
            let chances = odds.before_the_game();
            assert_close(
                odds.expected_runs()[Side::Home] * 6.0 / f64::from(innings),
                runs,
            );
            assert_close(2.0 * chances.win[Side::Away] + chances.tie, 1.0);
        }
    }
}

#[test]
fn the_chance_is_the_weighted_mean_of_the_chances_after_the_next_pitch() {
    let (teams, innings) = (uneven(), Innings::new(3).unwrap());
    let odds = Odds::new(teams.each_ref().map(Team::averages), innings);
    for game in (0..12).map(|seed| Game::play(teams.clone(), innings, Seed::new(seed))) {
        let through = Odds::through(&game);
        for (pitches, play) in game.plays().iter().enumerate() {
            let (now, average) = (
                game.situation(pitches),
                teams[play.half.batting].batter(play.batter).average,
            );
            let mut mean = [0.0; 3];
            for pitch in Pitch::ALL {
                let mut next = now;
                next.apply(pitch);
                let (after, weight) = (odds.at(&next), f64::from(pitch.rolls(average)) / 2000.0);
                mean.iter_mut()
                    .zip([after.win.0[0], after.tie, after.win.0[1]])
                    .for_each(|(sum, chance)| *sum += weight * chance);
            }
            let here = through[pitches];
            mean.into_iter()
                .zip([here.win.0[0], here.tie, here.win.0[1]])
                .for_each(|(mean, here)| assert_close(mean, here));
        }
        let end = through[game.plays().len()];
        assert_eq!(game.winner().map_or(end.tie, |side| end.win[side]), 1.0);
    }
}

#[test]
fn the_best_order_is_worth_what_it_claims_and_equals_leave_the_order_alone() {
    let averages = uneven()[Side::Away].averages();
    let best = Orders::search(averages, Innings::STANDARD).best;
    let reordered = best.batters.map(|slot| averages[slot.index()]);
    assert_close(
        Odds::new(Pair::new(reordered, averages), Innings::STANDARD).expected_runs()[Side::Away],
        best.expected_runs,
    );
    let equals = Orders::search(team([300; 9]).averages(), Innings::STANDARD);
    assert_eq!(
        (equals.best, equals.worst),
        (equals.current, equals.current)
    );
}

#[test]
fn a_simulated_game_is_the_board_s_game() {
    let (seed, teams) = (Seed::new(3), uneven());
    let simulation = Simulation::new(teams.each_ref().map(Team::averages), Innings::STANDARD);
    for number in 0..500 {
        let (totals, game) = (
            simulation.play(seed, number..number + 1),
            Game::play(teams.clone(), Innings::STANDARD, seed.of_game(number)),
        );
        assert_eq!(
            totals.runs.map(|counts| counts.len() as u32 - 1),
            game.final_runs()
        );
        let deficit = |side: Side| {
            game.plays()
                .iter()
                .map(|play| play.next.runs()[!side].saturating_sub(play.next.runs()[side]))
                .max()
        };
        assert_eq!(
            totals.comeback.map_or(0, |feat| feat.runs),
            game.winner().and_then(deficit).unwrap_or(0)
        );
    }
}

#[test]
fn sim_ignores_threads_and_names_seeds_that_play_again() {
    let dir = TestDir::new();
    let sim = |threads| {
        dir.json(&[
            "sim",
            GULLS,
            OTTERS,
            "--games",
            "20001",
            "--seed",
            "1",
            "--threads",
            threads,
        ])
    };
    let totals = sim("1");
    assert_eq!(totals, sim("5"));
    assert_eq!(
        ["away_wins", "ties", "home_wins"]
            .map(|key| totals[key].as_u64().unwrap())
            .iter()
            .sum::<u64>(),
        20_001
    );
    let highest = &totals["highest_score"];
    let game = dir.json(&[
        "play",
        GULLS,
        OTTERS,
        "--seed",
        &highest["seed"].to_string(),
    ]);
    assert_eq!(
        game[highest["team"].as_str().unwrap()]["runs"],
        highest["runs"]
    );
}

#[test]
fn apply_saves_the_best_order_of_a_saved_team_only() {
    let dir = TestDir::new();
    dir.refuses(&["lineup", GULLS, "--apply"], 1, "saved team");
    let best = dir.json(&["lineup", "Lantern Owls", "--apply"])["best"]["batters"].clone();
    assert_eq!(
        dir.json(&["lineup", "Lantern Owls"])["current"]["batters"],
        best
    );
}
