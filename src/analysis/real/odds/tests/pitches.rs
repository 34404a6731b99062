//! The chances before a pitch are the mean of the chances after it.

use super::*;
use crate::game::real::model::{
    lets_runners_go, moves_between_pitches, play_without_contact, plays_on,
};
use crate::game::real::{Base, Cause, Play};

/// Returns teams whose starters have the highest limit that there is.
fn teams_with_tireless_starters() -> Pair<Roster> {
    rosters(NinthBatter::Pitcher).map(|mut roster| {
        roster.starter.stats.games = Some(10);
        roster.starter.stats.starts = Some(10);
        roster
    })
}

fn figures(chances: Chances) -> [f64; 3] {
    let Pair([away, home]) = chances.win;
    [away, home, chances.tie]
}

/// Returns every play that the model can make next, with its chance.
fn next_plays(model: &Model, now: &Situation, pitcher: PlayerId) -> Vec<(Play, f64)> {
    let (state, batting) = (now.half_inning(), now.half().batting);
    let match_up = model.match_up(batting, now.due_up(batting), pitcher);
    let mut plays = Vec::new();
    for (&pitch, chance) in match_up.pitches(state.count).chances() {
        match state.count.after(pitch).1 {
            None if lets_runners_go(pitch) => {
                let on_first = state.runners.on(Base::First);
                let stealing = on_first.map(|place| model.card(batting).batter(place).stealing);
                for (moves, share) in moves_between_pitches(state.runners, stealing).chances() {
                    let mut play = Play::of_pitch(pitch);
                    play.moves = moves.clone();
                    plays.push((play, chance * share));
                }
            }
            None => plays.push((Play::of_pitch(pitch), chance)),
            Some(ending) => match play_without_contact(pitch, ending, state.runners) {
                Some(play) => plays.push((play, chance)),
                None => {
                    for (&ball, of_ball) in match_up.batted_balls().chances() {
                        for (play, share) in plays_on(ball, state).chances() {
                            plays.push((play.clone(), chance * of_ball * share));
                        }
                    }
                }
            },
        }
    }
    plays
}

fn assert_is_the_mean_of_what_follows(odds: &Odds, now: &Situation, pitcher: PlayerId) {
    let mut mean = [0.0; 3];
    for (play, chance) in next_plays(&odds.model, now, pitcher) {
        let mut after = *now;
        after.apply(&play).unwrap();
        let mut pitcher = pitcher;
        if after.half() != now.half() {
            let turns = after.turns(after.half().batting);
            pitcher = odds.model.pitcher_for(after.half(), after.lead(), turns);
        }
        for (mean, figure) in mean.iter_mut().zip(figures(odds.at(&after, pitcher))) {
            *mean += chance * figure;
        }
    }
    let before = figures(odds.at(now, pitcher));
    assert!((before.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    for (before, after) in before.into_iter().zip(mean) {
        assert!((before - after).abs() < 1e-9, "{before} {after} in {now:?}");
    }
}

/// Checks every pitch of the first game between `rosters` that `is_wanted`.
fn check_a_game(rosters: Pair<Roster>, format: Format, is_wanted: impl Fn(&Game) -> bool) {
    let mut games = (0..5000).map(|seed| Game::play(rosters.clone(), format, Seed::new(seed)));
    let game = games.find(is_wanted).unwrap();
    let odds = Odds::new(&Model::new(&rosters, format));
    let through = Odds::through(&game).unwrap();
    let book = game.book();
    assert_eq!(through.len(), book.steps() + 1);
    assert_eq!(through[0], odds.before_the_game());
    for (step, &chances) in through[..book.steps()].iter().enumerate() {
        let now = book.situation(step);
        let pitcher = book.lineups(step)[!now.half().batting].pitcher;
        assert_eq!(chances, odds.at(&now, pitcher));
        assert_is_the_mean_of_what_follows(&odds, &now, pitcher);
    }
    let result = [Some(Side::Away), Some(Side::Home), None].map(|won| won == game.winner());
    assert_eq!(figures(through[book.steps()]), result.map(f64::from));
}

fn last_inning(game: &Game) -> u8 {
    game.book().now().half().inning
}

fn is_walk_off(game: &Game) -> bool {
    game.winner() == Some(Side::Home) && game.book().now().half().batting == Side::Home
}

#[test]
fn each_pitch_is_fair_through_steals_relievers_and_a_walk_off() {
    check_a_game(unlike_teams(), Format::STANDARD, |game| {
        let mut plays = game
            .book()
            .entries()
            .iter()
            .filter_map(|entry| entry.play());
        let ends_half_on_a_steal = plays.any(|(play, result)| {
            result.after.is_over() && play.outs().any(|out| out.cause == Cause::Steal)
        });
        ends_half_on_a_steal && is_walk_off(game) && last_inning(game) == 9
    });
}

#[test]
fn each_pitch_is_fair_with_a_placed_runner() {
    check_a_game(unlike_teams(), format(2, Extras::Runner), |game| {
        last_inning(game) == 7
    });
}

#[test]
fn each_pitch_is_fair_until_a_tie_stands() {
    check_a_game(unlike_teams(), format(3, Extras::AtMost(2)), |game| {
        game.winner().is_none()
    });
}

#[test]
fn each_pitch_is_fair_when_starters_go_deep_into_extra_innings() {
    let rosters = teams_with_tireless_starters();
    let model = Model::new(&rosters, Format::STANDARD);
    assert_eq!(model.card(Side::Home).bullpen.starter_limit(), 40);
    check_a_game(rosters, format(1, Extras::Plain), |game| {
        last_inning(game) >= 13
    });
}

#[test]
fn each_pitch_is_fair_for_teams_with_one_pitcher() {
    let rosters = Pair::new(bare("Ash", 320), bare("Oak", 270));
    check_a_game(rosters, format(1, Extras::Plain), |game| {
        last_inning(game) == 3
    });
}

#[test]
fn each_pitch_is_fair_when_nearly_everyone_reaches_base() {
    check_a_game(
        teams_that_hit(9900),
        format(1, Extras::AtMost(1)),
        is_walk_off,
    );
}

#[test]
fn a_pitcher_outside_the_plan_finishes_the_half() {
    let mut rosters = unlike_teams();
    let mut unused = rosters[Side::Home].starter.clone();
    unused.stats.hits = Some(400);
    rosters[Side::Home].other_pitchers.push(unused);
    let (unused, _) = rosters[Side::Home].pitchers().last().unwrap();
    let game = Game::play(rosters.clone(), Format::STANDARD, Seed::new(1));
    let model = Model::new(&rosters, Format::STANDARD);
    assert!(!model.card(Side::Home).bullpen.pitchers().contains(&unused));

    let odds = Odds::new(&model);
    let start = game.book().situation(0);
    let usual = odds.before_the_game().win[Side::Away];
    assert!(odds.at(&start, unused).win[Side::Away] > usual + 0.02);
    assert_is_the_mean_of_what_follows(&odds, &start, unused);
}

#[test]
fn teams_that_cannot_score_may_tie_after_the_last_inning_of_any_game() {
    let rosters = teams_that_hit(40);
    let odds = Odds::new(&Model::new(&rosters, Format::STANDARD));
    assert!(odds.before_the_game().tie > 1e-6);

    let mut games =
        (0..).map(|seed| Game::play(rosters.clone(), Format::STANDARD, Seed::new(seed)));
    let game = games.find(|game| last_inning(game) > 150).unwrap();
    for entry in game.book().entries().iter().step_by(11) {
        if entry.play().is_some() {
            assert_is_the_mean_of_what_follows(&odds, &entry.before, entry.pitcher());
        }
    }
}

#[test]
fn an_outlook_that_was_not_kept_is_worked_out_again() {
    let game = Game::play(unlike_teams(), format(99, Extras::AtMost(0)), Seed::new(1));
    let odds = Odds::new(&Model::new(game.rosters(), game.format()));
    let mut entries = game.book().entries().iter();
    let entry = entries
        .find(|entry| entry.half() == Half::bottom(4))
        .unwrap();
    assert!(!odds.outlooks.contains_key(&entry.half()));
    assert_is_the_mean_of_what_follows(&odds, &entry.before, entry.pitcher());
}
