//! The rosters that the almanac's teams unpack to.

use std::collections::HashSet;

use rayon::prelude::*;

use super::one;
use crate::formats::almanac::teams;
use crate::game::roster::{
    BattingStats, Hitter, NinthBatter, PitchingStats, Position, Roster, RosterPosition,
};

fn roster(text: &str) -> Roster {
    one(text).roster()
}

fn hitter(team: &str, name: &str) -> Option<Hitter> {
    let roster = roster(team);
    let mut hitters = roster.hitters().map(|(_, hitter)| hitter);
    hitters.find(|hitter| hitter.name.as_str() == name).cloned()
}

fn pitcher_names(team: &str) -> Vec<String> {
    let roster = roster(team);
    let pitchers = roster.pitchers();
    pitchers
        .map(|(_, pitcher)| pitcher.name.to_string())
        .collect()
}

fn lineup(team: &str) -> [String; 9] {
    let describe = |hitter: Hitter| {
        format!(
            "{} {}",
            hitter.name,
            hitter.position.unwrap().abbreviation()
        )
    };
    roster(team).batters.map(describe)
}

fn check_is_playable(roster: &Roster) {
    let team = &roster.name;
    let positions: HashSet<_> = roster.batters.iter().flat_map(|b| b.position).collect();
    assert_eq!(positions.len(), 9, "{team}");
    if roster.league.as_ref().unwrap().ninth_batter == NinthBatter::Pitcher {
        let is_spare = |hitter: &Hitter| {
            hitter.position == Some(RosterPosition::At(Position::DesignatedHitter))
        };
        assert!(roster.batters[4..].iter().any(is_spare), "{team}");
    }

    let hitters: HashSet<_> = roster.hitters().map(|(_, h)| h.name.key()).collect();
    let pitchers: HashSet<_> = roster.pitchers().map(|(_, p)| p.name.key()).collect();
    assert_eq!(
        hitters.len() + pitchers.len(),
        roster.player_count(),
        "{team}"
    );
    assert!(roster.bench.len() <= Roster::MOST_ON_BENCH, "{team}");
    assert!(pitchers.len() <= Roster::MOST_PITCHERS, "{team}");
    assert!(roster.starter.stats.starts >= Some(6), "{team}");
}

#[test]
fn every_team_is_playable_and_together_they_have_their_leagues_hits() {
    let seasons = teams().par_chunk_by(|a, b| a.year == b.year);
    seasons.for_each(|season| {
        let mut hits = 0;
        let mut league_hits = HashSet::new();
        for roster in season.iter().map(|team| team.roster()) {
            check_is_playable(&roster);
            hits += roster
                .hitters()
                .flat_map(|(_, h)| h.stats.hits)
                .sum::<u32>();
            hits += roster.pitchers_batting.hits.unwrap();
            let league = roster.league.unwrap();
            league_hits.insert((league.name, league.batting.hits.unwrap()));
        }
        let expected: u32 = league_hits.iter().map(|(_, hits)| hits).sum();
        assert_eq!(hits, expected, "{}", season[0].year);
    });
}

#[test]
fn the_1927_yankees_bat_in_their_famous_order() {
    assert_eq!(
        lineup("1927 NYA")[..6],
        [
            "Earle Combs CF",
            "Mark Koenig SS",
            "Babe Ruth RF",
            "Lou Gehrig 1B",
            "Bob Meusel LF",
            "Tony Lazzeri 2B",
        ]
    );
}

#[test]
fn a_league_with_a_designated_hitter_bats_the_real_one_where_he_belongs() {
    let mariners = lineup("2001 SEA");
    assert_eq!(mariners[0], "Ichiro Suzuki RF");
    assert!(mariners[2..4].contains(&"Edgar Martinez DH".to_owned()));
}

#[test]
fn a_spare_hitter_bats_ahead_of_weaker_fielders() {
    let tigers = lineup("1968 DET");
    assert!(
        tigers[4..7].contains(&"Al Kaline DH".to_owned()),
        "{tigers:?}"
    );
    assert_eq!(tigers[8], "Ray Oyler SS");
}

#[test]
fn steals_alone_do_not_earn_a_place_at_the_top() {
    let angels = lineup("2022 LAA");
    assert!(
        !angels[..2].contains(&"Andrew Velazquez SS".to_owned()),
        "{angels:?}"
    );
}

#[test]
fn a_star_who_moved_about_the_field_is_still_a_regular() {
    assert!(lineup("1918 BOS").contains(&"Babe Ruth LF".to_owned()));
    assert!(lineup("2019 HOU").contains(&"George Springer CF".to_owned()));
}

#[test]
fn a_hitter_has_his_real_counts_and_unknown_ones_stay_unknown() {
    let ruth = hitter("1927 NYA", "Babe Ruth").unwrap();
    assert_eq!(ruth.average.thousandths(), 356);
    let expected = BattingStats {
        games: Some(151),
        plate_appearances: None,
        at_bats: Some(540),
        runs: Some(158),
        hits: Some(192),
        doubles: Some(29),
        triples: Some(8),
        home_runs: Some(60),
        runs_batted_in: Some(164),
        walks: Some(137),
        hit_by_pitch: Some(0),
        strikeouts: Some(89),
        steals: Some(7),
        caught_stealing: Some(6),
        sacrifice_flies: None,
        sacrifice_bunts: Some(14),
    };
    assert_eq!(ruth.stats, expected);
    let waner = hitter("1927 PIT", "Paul Waner").unwrap();
    assert_eq!(waner.stats.caught_stealing, None);
}

#[test]
fn an_average_is_held_within_what_the_classic_rules_allow() {
    let average = |team, name| hitter(team, name).unwrap().average.thousandths();
    assert_eq!(average("1963 HOU", "John Paciorek"), 499);
    assert_eq!(average("1951 SLA", "Eddie Gaedel"), 101);
}

#[test]
fn the_ace_starts_and_has_his_real_counts() {
    let ace = roster("1999 BOS").starter;
    assert_eq!(ace.name.as_str(), "Pedro Martinez");
    let expected = PitchingStats {
        games: Some(31),
        starts: Some(29),
        wins: Some(23),
        losses: Some(4),
        saves: Some(0),
        outs: Some(640),
        batters_faced: Some(835),
        hits: Some(160),
        earned_runs: Some(49),
        home_runs: Some(9),
        walks: Some(37),
        hit_by_pitch: Some(9),
        strikeouts: Some(313),
        stated_era: None,
    };
    assert_eq!(ace.stats, expected);
    assert_eq!(pitcher_names("1927 NYA")[0], "Waite Hoyt");
}

#[test]
fn the_rotation_comes_before_the_closer_and_a_hitter_who_pitched_comes_last() {
    let staff = pitcher_names("1997 NYA");
    let place = |name| staff.iter().position(|pitcher| pitcher == name).unwrap();
    assert!(place("David Wells") < place("Mariano Rivera"));
    assert!(place("Mariano Rivera") < place("Mike Stanton"));
    assert_eq!(place("Wade Boggs"), staff.len() - 1);
}

#[test]
fn only_a_two_way_player_is_both_a_hitter_and_a_pitcher() {
    for (team, name) in [("1918 BOS", "Babe Ruth"), ("2022 LAA", "Shohei Ohtani")] {
        assert!(hitter(team, name).is_some());
        assert!(pitcher_names(team)[..5].contains(&name.to_owned()));
    }
    assert_eq!(hitter("1916 BOS", "Babe Ruth"), None);
}

#[test]
fn team_mates_of_one_name_are_told_apart() {
    assert!(hitter("1990 SEA", "Ken Griffey (1950)").is_some());
    assert!(hitter("1990 SEA", "Ken Griffey (1969)").is_some());
    assert!(pitcher_names("1962 NYN").contains(&"Bob L. Miller".to_owned()));
}

#[test]
fn a_team_carries_its_leagues_totals() {
    let league = roster("1927 NYA").league.unwrap();
    assert_eq!(league.name.unwrap().as_str(), "1927 AL");
    assert_eq!(league.batting.home_runs, Some(439));
    assert_eq!(league.era.unwrap().to_string(), "4.13");
}

#[test]
fn each_league_has_the_designated_hitter_in_the_right_years() {
    let ninth_batter = |team| roster(team).league.unwrap().ninth_batter;
    for team in ["1973 BOS", "2020 CIN", "2022 CIN"] {
        assert_eq!(ninth_batter(team), NinthBatter::DesignatedHitter);
    }
    for team in ["1972 BOS", "2019 CIN", "2021 CIN"] {
        assert_eq!(ninth_batter(team), NinthBatter::Pitcher);
    }
}
