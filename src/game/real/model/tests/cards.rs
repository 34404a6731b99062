//! Lineup cards, leagues, and the automatic manager.

use crate::game::real::model::environment::Environment;
use crate::game::real::model::{BattedBall, Line, Model, TurnKind};
use crate::game::real::testing::{average, bare, rosters};
use crate::game::real::{Format, Place};
use crate::game::roster::{NinthBatter, PlayerId, Position, Roster};
use crate::game::{Innings, Pair, Side};

fn model(rosters: &Pair<Roster>) -> Model {
    Model::new(rosters, Format::STANDARD)
}

/// Returns the share of home runs among the balls that away's leadoff batter puts in play.
fn home_run_share(rosters: &Pair<Roster>) -> f64 {
    let pitcher = rosters[Side::Home].starter_id();
    let match_up = model(rosters).match_up(Side::Away, Place(0), pitcher);
    let mut balls = match_up.batted_balls().chances();
    balls.find(|row| *row.0 == BattedBall::HomeRun).unwrap().1
}

#[test]
fn the_pitcher_bats_only_if_both_leagues_had_no_designated_hitter() {
    let mut teams = rosters(NinthBatter::Pitcher);
    teams[Side::Away].batters.swap(2, 8);
    let lineup = model(&teams).card(Side::Away).lineup.clone();
    let players: Vec<u8> = lineup.order.iter().map(|row| row.player.0).collect();
    assert_eq!(players, [0, 1, 3, 4, 5, 6, 7, 8, lineup.pitcher.0]);
    assert_eq!(lineup.order[8].position, Some(Position::Pitcher));

    teams[Side::Home] = average("Moderns");
    let lineup = model(&teams).card(Side::Away).lineup.clone();
    assert_eq!(lineup.place_of(lineup.pitcher), None);
    assert_eq!(lineup.batter(Place(2)), PlayerId(2));
}

#[test]
fn a_regular_who_also_pitches_does_not_bat_twice() {
    let mut teams = rosters(NinthBatter::Pitcher);
    let away = &mut teams[Side::Away];
    away.starter.name = away.batters[0].name.clone();
    let next_pitcher = PlayerId(away.starter_id().0 + 1);
    assert_eq!(model(&teams).card(Side::Away).lineup.pitcher, next_pitcher);
}

#[test]
fn teams_of_two_leagues_meet_halfway() {
    let mut teams = Pair::new(average("Old"), average("New"));
    let in_one_league = home_run_share(&teams);

    // Away and its league both lose all but 1 in 100 of their home runs, so its batters stay average.
    let old = &mut teams[Side::Away];
    old.league.as_mut().unwrap().batting.home_runs = Some(3);
    old.batters[0].stats.home_runs = Some(3);
    let ratio = home_run_share(&teams) / in_one_league;
    assert!((ratio - 156.0 / 309.0).abs() < 1e-3, "{ratio}");
}

#[test]
fn a_league_that_did_not_count_hit_batters_or_strikeouts_gets_the_usual_share_of_them() {
    let mut team = average("Page One");
    let batting = &mut team.league.as_mut().unwrap().batting;
    batting.walks = Some(839 + 113);
    batting.hit_by_pitch = Some(0);
    batting.strikeouts = Some(0);
    let league = Environment::of_teams(Pair::new(&team, &team))[Side::Away].line;
    for kind in TurnKind::ALL {
        let difference = league[kind] - Line::MAJOR_LEAGUES[kind];
        assert!(difference.abs() < 1e-12, "{league:?}");
    }
}

#[test]
fn a_team_without_a_league_uses_its_opponents() {
    let mut teams = rosters(NinthBatter::DesignatedHitter);
    let with_both = home_run_share(&teams);
    teams[Side::Home].league = None;
    assert_eq!(home_run_share(&teams), with_both);
    teams[Side::Away].league = None;
    assert_ne!(home_run_share(&teams), with_both);
}

#[test]
fn the_starter_goes_to_his_limit_and_the_closer_takes_a_close_ninth() {
    let teams = rosters(NinthBatter::DesignatedHitter);
    let model = model(&teams);
    let bullpen = &model.card(Side::Away).bullpen;
    let name = |inning: u8, ahead_by: i32, turns: u32| {
        let pitcher = bullpen.pitcher(inning, ahead_by, turns);
        let mut staff = teams[Side::Away].pitchers();
        staff
            .find(|(id, _)| *id == pitcher)
            .unwrap()
            .1
            .name
            .as_str()
    };
    // He faced about 720 batters in 30 starts.
    assert_eq!(bullpen.starter_limit(), 22);
    assert_eq!(name(8, 0, 21), "Reed Stalker");
    assert_eq!(name(6, 0, 22), "Slack Current");
    assert_eq!(name(7, 0, 25), "Salt Spray");
    assert_eq!(
        [-1, 0, 3, 4].map(|lead| name(8, lead, 30)),
        ["Old Piling", "Fog Bank", "Fog Bank", "Old Piling"]
    );
    assert_eq!(
        [-1, 0, 3, 4].map(|lead| name(9, lead, 33)),
        ["Old Piling", "Last Light", "Last Light", "Old Piling"]
    );
}

#[test]
fn a_team_with_one_pitcher_keeps_him_in() {
    let teams = Pair::new(bare("Ants", 250), bare("Bees", 250));
    let pitcher = model(&teams).card(Side::Home).bullpen.pitcher(30, 0, 500);
    assert_eq!(pitcher, teams[Side::Home].starter_id());
}

#[test]
fn nobody_returns_whatever_the_bullpen_and_the_score() {
    for (relievers, innings) in (0..=8).flat_map(|count| [1, 2, 3, 9].map(|n| (count, n))) {
        let mut team = average("Pen");
        team.other_pitchers.truncate(relievers);
        let format = Format {
            innings: Innings::new(innings).unwrap(),
            ..Format::STANDARD
        };
        let model = Model::new(&Pair::new(team.clone(), team), format);
        let bullpen = &model.card(Side::Away).bullpen;

        // Only the last two scheduled innings ask the score.
        for (before_last, last) in [(0, 0), (0, 9), (9, 0), (9, 9)] {
            let mut pitchers = Vec::new();
            for inning in 1..=innings + 6 {
                let ahead_by = if inning < innings { before_last } else { last };
                pitchers.push(bullpen.pitcher(inning, ahead_by, 30 * u32::from(inning - 1)));
            }
            pitchers.dedup();
            let stints = pitchers.len();
            pitchers.sort();
            pitchers.dedup();
            assert_eq!(
                pitchers.len(),
                stints,
                "{relievers} relievers, {innings} innings"
            );
        }
    }
}
