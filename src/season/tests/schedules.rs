//! Who meets whom.

use crate::game::Side;
use crate::season::schedule::{Pattern, schedule};
use crate::season::{Meeting, SeasonLength, TeamId, testing, year};

fn games_of(meetings: &[Meeting], team: TeamId, side: Side) -> u32 {
    meetings
        .iter()
        .filter(|meeting| meeting.teams[side] == team)
        .count() as u32
}

#[track_caller]
fn assert_sound(meetings: &[Meeting], teams: usize, games: u32) {
    let mut short = 0;
    for team in TeamId::all(teams) {
        let (away, home) = (
            games_of(meetings, team, Side::Away),
            games_of(meetings, team, Side::Home),
        );
        short += games - away - home;
        assert!(
            away.abs_diff(home) <= 8,
            "{away} away and {home} at home of {teams} teams"
        );
    }
    assert_eq!(
        short,
        games * teams as u32 % 2,
        "{teams} teams, {games} games"
    );
    for (day, games) in (0..).zip(meetings.chunk_by(|a, b| a.day == b.day)) {
        let mut playing: Vec<TeamId> = games.iter().flat_map(|meeting| meeting.teams.0).collect();
        playing.sort();
        playing.dedup();
        assert_eq!((games[0].day.0, playing.len()), (day, 2 * games.len()));
    }
}

#[test]
fn every_team_has_its_games_and_at_most_one_a_day() {
    for teams in 2..=32 {
        for games in [1, 2, 3, 7, 30, 61, 162] {
            let pattern = Pattern {
                games,
                games_in_a_visit: 1,
                interleague_every: None,
            };
            assert_sound(
                &schedule(&[TeamId::all(teams).collect()], pattern),
                teams,
                games,
            );
        }
    }
}

#[test]
fn at_the_usual_length_each_two_teams_meet_equally_often_and_return_their_visits() {
    for teams in 2..=32 {
        let games = SeasonLength::usual_for(teams).games();
        let meetings = testing::setup(teams, games).schedule;
        assert_sound(&meetings, teams, games);
        for meeting in &meetings {
            let count = |teams| meetings.iter().filter(|other| other.teams == teams).count();
            let (here, there) = (count(meeting.teams), count(meeting.teams.swapped()));
            assert_eq!(here + there, games as usize / (teams - 1), "{teams} teams");
            assert!(
                here.abs_diff(there) <= 3,
                "{teams} teams: {here} and {there}"
            );
        }
    }
}

#[test]
fn the_leagues_meet_only_in_the_years_that_they_should() {
    for (year, sizes, between) in [
        (1927, [8, 8], 0),
        (1961, [10, 8], 0),
        (1998, [14, 16], 0),
        (2015, [15, 15], 162),
        (2024, [15, 15], 708),
    ] {
        let all: Vec<TeamId> = TeamId::all(sizes[0] + sizes[1]).collect();
        let (one, other) = all.split_at(sizes[0]);
        let meetings = schedule(
            &[one.to_vec(), other.to_vec()],
            year::pattern(year, year::games(year)),
        );
        assert_sound(&meetings, all.len(), year::games(year));
        let is_between = |meeting: &&Meeting| {
            one.contains(&meeting.teams[Side::Away]) != one.contains(&meeting.teams[Side::Home])
        };
        assert_eq!(
            meetings.iter().filter(is_between).count(),
            between,
            "{year}"
        );
    }
}
