//! The chances and the runs of a whole game agree with other ways of finding them.

use super::*;
use crate::game::real::Lead;

/// Checks the chances and the runs against games played with dice, to within four standard errors.
fn check_against_dice(rosters: Pair<Roster>, format: Format, games: u64) {
    let odds = Odds::new(&Model::new(&rosters, format));
    let play = |seed| Game::play(rosters.clone(), format, Seed::new(seed)).final_runs();
    let scores: Vec<Pair<u32>> = (0..games).map(play).collect();
    let check = |exact: f64, variance: f64, figure: &dyn Fn(Pair<u32>) -> f64| {
        let mean = scores.iter().copied().map(figure).sum::<f64>() / games as f64;
        let error = (variance / games as f64).sqrt();
        assert!((mean - exact).abs() <= 4.0 * error, "{mean} for {exact}");
    };
    let check_chance = |chance: f64, happens: &dyn Fn(Pair<u32>) -> bool| {
        check(chance, chance * (1.0 - chance), &|score| {
            happens(score).into()
        });
    };

    let (chances, runs) = (odds.before_the_game(), odds.runs());
    check_chance(chances.tie, &|score| Side::ahead(score).is_none());
    for side in Side::BOTH {
        check_chance(chances.win[side], &|score| Side::ahead(score) == Some(side));
        let mean = runs.mean()[side];
        let mut variance = 0.0;
        for (total, &chance) in runs.chances(side).iter().enumerate() {
            variance += chance * (total as f64 - mean).powi(2);
            if chance > 0.005 {
                check_chance(chance, &|score| score[side] as usize == total);
            }
        }
        check(mean, variance, &|score| score[side].into());
        assert!((runs.chances(side).iter().sum::<f64>() - 1.0).abs() < 1e-10);
    }
}

#[test]
fn the_odds_agree_with_whole_games_played_with_dice() {
    check_against_dice(unlike_teams(), Format::STANDARD, 3000);
}

/// Most games of one inning end in extra innings, and many on a walk-off.
#[test]
fn the_odds_agree_with_the_dice_on_how_games_end() {
    check_against_dice(unlike_teams(), format(1, Extras::Runner), 8000);
    let mut sluggers = teams_that_hit(4500);
    for hitter in &mut sluggers[Side::Home].batters {
        hitter.stats.home_runs = Some(2000);
    }
    check_against_dice(sluggers, format(1, Extras::AtMost(2)), 8000);
}

/// Returns the chance of each score, found by the plainest sum over every way that each half can
/// end. Home's runs after the winning one are not taken off.
fn scores_by_a_plain_sum(odds: &Odds) -> BTreeMap<[u32; 2], f64> {
    let (model, mut half) = (&odds.model, Half::FIRST);
    let mut scores = BTreeMap::new();
    let mut states = BTreeMap::from([(([0, 0], [0, 0]), 1.0)]);
    while !states.is_empty() {
        let side = half.batting;
        for ((runs, turns), so_far) in std::mem::take(&mut states) {
            let (runs, turns) = (Pair(runs), Pair(turns));
            let pitcher = model.pitcher_for(half, Lead::of_score(runs), turns[side]);
            for end in odds.offences[side].whole_half(half, pitcher, turns[side]) {
                let (mut runs, mut turns, chance) = (runs, turns, so_far * end.chance);
                runs[side] += end.runs;
                turns[side] += end.turns;
                if model.format().ends_after(half, Lead::of_score(runs)) {
                    *scores.entry(runs.0).or_default() += chance;
                } else if chance > 1e-15 {
                    *states.entry((runs.0, turns.0)).or_default() += chance;
                }
            }
        }
        half = half.next();
    }
    scores
}

#[test]
fn the_chances_and_the_runs_agree_with_a_plain_sum() {
    // These starters leave early, so the choice of a reliever depends on the score.
    let rosters = unlike_teams().map(|mut roster| {
        roster.starter.stats.games = Some(110);
        roster.starter.stats.starts = Some(110);
        roster
    });
    let odds = Odds::new(&Model::new(&rosters, format(3, Extras::AtMost(1))));
    let scores = scores_by_a_plain_sum(&odds);
    let assert_chance = |chance: f64, happens: &dyn Fn(Pair<u32>) -> bool| {
        let matching = scores.iter().filter(|(score, _)| happens(Pair(**score)));
        let sum: f64 = matching.map(|(_, chance)| chance).sum();
        assert!((sum - chance).abs() < 1e-9, "{chance} for {sum}");
    };

    let (chances, runs) = (odds.before_the_game(), odds.runs());
    for side in Side::BOTH {
        assert_chance(chances.win[side], &|score| Side::ahead(score) == Some(side));
    }
    for (total, &chance) in runs.chances(Side::Away).iter().enumerate() {
        assert_chance(chance, &|score| score[Side::Away] as usize == total);
    }
    assert_chance(runs.chances(Side::Home)[0], &|score| score[Side::Home] == 0);
}
