use super::*;
use crate::game::real::model::{
    lets_runners_go, moves_between_pitches, play_without_contact, plays_on,
};
use crate::game::real::testing::{self, average, bare, rosters};
use crate::game::real::{Base, Cause, Event, Extras, Format, Place, Play, Substitution};
use crate::game::roster::{NinthBatter, Position, Roster};
use crate::game::{Innings, Seed, Side};

fn format(innings: u8, extras: Extras) -> Format {
    let innings = Innings::new(innings).unwrap();
    Format { innings, extras }
}

fn unlike_teams() -> Pair<Roster> {
    rosters(NinthBatter::DesignatedHitter)
}

/// Returns teams whose starters have the highest limit that there is.
fn teams_with_tireless_starters() -> Pair<Roster> {
    rosters(NinthBatter::Pitcher).map(|mut roster| {
        roster.starter.stats.games = Some(10);
        roster.starter.stats.starts = Some(10);
        roster
    })
}

/// Returns teams whose batters all get so many `hits` in 10,000 at-bats, and never walk.
fn teams_that_hit(hits: u32) -> Pair<Roster> {
    unlike_teams().map(|mut roster| {
        for hitter in &mut roster.batters {
            hitter.stats.at_bats = Some(10_000);
            hitter.stats.hits = Some(hits);
            hitter.stats.walks = Some(0);
            hitter.stats.hit_by_pitch = Some(0);
            hitter.stats.strikeouts = Some((10_000 - hits) * 9 / 10);
        }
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
fn equal_teams_differ_only_by_the_home_field() {
    let rosters = Pair::new(average("Ash"), average("Oak"));
    let chances = Odds::new(&Model::new(&rosters, Format::STANDARD)).before_the_game();
    assert!((0.505..0.545).contains(&chances.win[Side::Home]));
    assert_eq!(chances.tie, 0.0);
}

#[test]
fn the_better_team_is_the_favourite_on_either_ground() {
    let rosters = Pair::new(bare("Ash", 300), bare("Oak", 230));
    let chances = |rosters| Odds::new(&Model::new(&rosters, Format::STANDARD)).before_the_game();
    let on_the_road = chances(rosters.clone()).win[Side::Away];
    let at_home = chances(rosters.swapped()).win[Side::Home];
    assert!(on_the_road > 0.6);
    assert!((0.01..0.08).contains(&(at_home - on_the_road)));
}

#[test]
fn more_extra_innings_leave_fewer_ties() {
    let chances = |extras| {
        let model = Model::new(&unlike_teams(), format(9, extras));
        Odds::new(&model).before_the_game()
    };
    let [none, two, most] = [0, 2, 99].map(|innings| chances(Extras::AtMost(innings)));
    assert!(none.tie > two.tie && two.tie > 0.01);
    assert_eq!(most.tie, 0.0);
    assert!((most.win[Side::Home] - chances(Extras::Plain).win[Side::Home]).abs() < 1e-11);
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

#[test]
fn a_game_that_leaves_the_cards_has_no_odds() {
    let game = testing::game(3);
    let edited = |edit: &dyn Fn(&mut Vec<Event>)| {
        let entries = game.book().entries().iter();
        let mut events = entries.map(|entry| entry.event.clone()).collect();
        edit(&mut events);
        let (rosters, starters) = (game.rosters().clone(), game.book().starters().clone());
        Game::from_events(rosters, game.format(), game.seed(), starters, events).unwrap()
    };
    let (player, _) = game.rosters()[Side::Away].hitters().last().unwrap();
    let pinch_hitter = Event::Substitution(Substitution {
        side: Side::Away,
        player,
        place: Some(Place(2)),
        position: Some(Position::DesignatedHitter),
    });

    assert!(Odds::through(&edited(&|_| ())).is_some());
    let with_pinch_hitter = edited(&|events| events.insert(5, pinch_hitter.clone()));
    let without_relievers =
        edited(&|events| events.retain(|event| matches!(event, Event::Play(_))));
    let rained_off = edited(&|events| {
        events.truncate(100);
        events.push(Event::GameCalled);
    });
    for game in [with_pinch_hitter, without_relievers, rained_off] {
        assert_eq!(Odds::through(&game), None);
    }
}

#[test]
fn the_odds_can_be_worked_out_on_another_thread() {
    let model = Model::new(&unlike_teams(), format(1, Extras::AtMost(0)));
    let odds = std::thread::spawn(move || Odds::new(&model))
        .join()
        .unwrap();
    assert!(odds.before_the_game().tie > 0.3);
}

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
    check_against_dice(teams_that_hit(4500), format(1, Extras::AtMost(2)), 8000);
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
