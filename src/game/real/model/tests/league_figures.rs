//! Two average teams against the major leagues' figures for 2023 and 2024.

use crate::game::real::testing::average;
use crate::game::real::{BoxScore, Extras, Format, Game, TeamBox};
use crate::game::{Pair, Seed, Side};

const GAMES: u64 = 4000;

#[test]
fn average_teams_play_like_the_major_leagues() {
    // Those seasons began each extra half with a runner on second.
    let format = Format {
        extras: Extras::Runner,
        ..Format::STANDARD
    };
    let rosters = Pair::new(average("Ants"), average("Bees"));
    let mut teams: Vec<TeamBox> = Vec::new();
    let mut home_wins = 0;
    let mut extra_inning_games = 0;
    for seed in 0..GAMES {
        let game = Game::play(rosters.clone(), format, Seed::new(seed));
        teams.extend(BoxScore::new(game.book(), game.book().steps()).teams.0);
        home_wins += u32::from(game.winner() == Some(Side::Home));
        extra_inning_games += u32::from(game.book().now().half().inning > 9);
    }
    let mean = |figure: fn(&TeamBox) -> u32| {
        f64::from(teams.iter().map(figure).sum::<u32>()) / teams.len() as f64
    };
    let share = |games: u32| f64::from(games) / GAMES as f64;
    let runs = mean(|team| team.batting.runs);
    let spread = (mean(|team| team.batting.runs.pow(2)) - runs * runs).sqrt();

    // Each row is a figure, what it really was, and how far from that it may be.
    #[rustfmt::skip]
    let figures = [
        ("runs", runs, 4.505, 0.16),
        ("spread of runs", spread, 3.155, 0.33),
        ("turns", mean(|team| team.batting.turns), 37.7, 0.5),
        ("pitches", mean(|team| team.pitching.pitches), 146.8, 3.0),
        ("steals", mean(|team| team.batting.steals), 0.733, 0.04),
        ("caught stealing", mean(|team| team.batting.caught_stealing), 0.188, 0.02),
        ("double plays", mean(|team| team.batting.grounded_into_double_plays), 0.694, 0.04),
        ("sacrifice flies", mean(|team| team.batting.sacrifice_flies), 0.256, 0.035),
        ("starter's batters", mean(|team| team.pitchers[0].line.batters_faced), 21.9, 0.3),
        ("starter's outs", mean(|team| team.pitchers[0].line.outs), 15.5, 0.3),
        ("home wins", share(home_wins), 0.521, 0.02),
        ("extra innings", share(extra_inning_games), 0.086, 0.025),
    ];
    for (name, played, real, allowed) in figures {
        assert!((played - real).abs() <= allowed, "{name}: {played}");
    }
}
