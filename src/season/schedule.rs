//! Who meets whom on each day of a regular season.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::TeamId;
use crate::game::{Pair, Side};

/// A day of a season, from 0. Every day has a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u16);

impl Day {
    /// Returns the day as it is shown, from 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }

    pub fn plus(self, days: u16) -> Day {
        Day(self.0.saturating_add(days))
    }
}

/// One game of a schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meeting {
    pub day: Day,
    /// By [`Side`].
    pub teams: Pair<TeamId>,
}

/// What a schedule is to be like.
#[derive(Clone, Copy, Debug)]
pub struct Pattern {
    /// Each team's games. If both these and the teams are odd in number, one team has one fewer.
    pub games: u32,
    /// The games that two teams play running, on one ground.
    pub games_in_a_visit: u32,
    /// One visit in so many is to the other league. `None` if the leagues do not meet.
    pub interleague_every: Option<usize>,
}

/// The teams that play each other on one day. It is not settled which of each two is at home.
type Round = Vec<[TeamId; 2]>;

/// Returns the games of these `leagues`, in order. A team meets the others of its league in turn.
pub fn schedule(leagues: &[Vec<TeamId>], pattern: Pattern) -> Vec<Meeting> {
    let mut schedule = Schedule::new(leagues.iter().map(Vec::len).sum(), pattern.games);
    let (mut league_rounds, mut interleague_rounds) = (0, 0);
    loop {
        let is_interleague = |every| (league_rounds + interleague_rounds + 1) % every == 0;
        let round = match leagues {
            [one, other] if pattern.interleague_every.is_some_and(is_interleague) => {
                interleague_rounds += 1;
                interleague_round(one, other, interleague_rounds)
            }
            _ => {
                league_rounds += 1;
                league_round(leagues, league_rounds - 1)
            }
        };
        let days = pattern.games_in_a_visit.min(schedule.fewest_left(&round));
        if days == 0 {
            break;
        }
        schedule.add(&round, days);
    }
    // With an odd number of teams, some have had more days off than others.
    loop {
        let round = schedule.round_of_those_behind();
        if round.is_empty() {
            return schedule.meetings;
        }
        schedule.add(&round, 1);
    }
}

/// Returns a round within each league. If two leagues each have a team left over, those meet.
fn league_round(leagues: &[Vec<TeamId>], number: usize) -> Round {
    let mut round = Round::new();
    let mut left_over = Vec::new();
    for league in leagues {
        // The teams stand in a circle that turns by one in each round, and each meets the one
        // across from it. With an even number, the last stays out of the circle.
        let circle = &league[..league.len() - 1 + league.len() % 2];
        let at = |place: usize| circle[(number + place) % circle.len()];
        for place in 1..=circle.len() / 2 {
            round.push([at(place), at(circle.len() - place)]);
        }
        match league.get(circle.len()) {
            Some(&last) => round.push([at(0), last]),
            None => left_over.push(at(0)),
        }
    }
    round.extend(in_twos(&left_over));
    round
}

fn interleague_round(one: &[TeamId], other: &[TeamId], number: usize) -> Round {
    let (smaller, larger) = if one.len() <= other.len() {
        (one, other)
    } else {
        (other, one)
    };
    let mut larger = larger.to_vec();
    let turn = number % larger.len();
    larger.rotate_left(turn);
    let mut round: Round = smaller.iter().zip(&larger).map(|(&a, &b)| [a, b]).collect();
    round.extend(in_twos(&larger[smaller.len()..]));
    round
}

fn in_twos(teams: &[TeamId]) -> Round {
    teams.chunks_exact(2).map(|two| [two[0], two[1]]).collect()
}

/// A schedule that is being drawn up.
struct Schedule {
    meetings: Vec<Meeting>,
    next_day: Day,
    games_left: Vec<u32>,
    /// For each team and opponent, how many more of their games the team has had at home than away.
    extra_home_games: Vec<Vec<i32>>,
}

impl Schedule {
    fn new(teams: usize, games: u32) -> Schedule {
        Schedule {
            meetings: Vec::new(),
            next_day: Day::default(),
            games_left: vec![games; teams],
            extra_home_games: vec![vec![0; teams]; teams],
        }
    }

    /// Returns the fewest games that any team of `round` has left.
    fn fewest_left(&self, round: &Round) -> u32 {
        let games_left = |team: &TeamId| self.games_left[team.index()];
        round.iter().flatten().map(games_left).min().unwrap_or(0)
    }

    fn round_of_those_behind(&self) -> Round {
        let mut teams: Vec<TeamId> = TeamId::all(self.games_left.len()).collect();
        teams.retain(|team| self.games_left[team.index()] > 0);
        teams.sort_by_key(|team| Reverse(self.games_left[team.index()]));
        in_twos(&teams)
    }

    /// Adds `round` on so many `days` running.
    fn add(&mut self, round: &Round, days: u32) {
        let pairs: Vec<Pair<TeamId>> = round.iter().map(|&teams| self.with_hosts(teams)).collect();
        for _ in 0..days {
            for &teams in &pairs {
                let (away, home) = (teams[Side::Away].index(), teams[Side::Home].index());
                self.meetings.push(Meeting {
                    day: self.next_day,
                    teams,
                });
                self.games_left[away] -= 1;
                self.games_left[home] -= 1;
                self.extra_home_games[home][away] += 1;
                self.extra_home_games[away][home] -= 1;
            }
            self.next_day = self.next_day.plus(1);
        }
    }

    /// The hosts are the team that is owed a visit, or else the one that has been at home less.
    fn with_hosts(&self, [one, other]: [TeamId; 2]) -> Pair<TeamId> {
        /// With so many more extra home games than its opponent, a team travels whoever is owed.
        const TOO_MANY_MORE: i32 = 12;
        let in_all = |team: TeamId| self.extra_home_games[team.index()].iter().sum::<i32>();
        let more_in_all = in_all(one) - in_all(other);
        let more_between_them = self.extra_home_games[one.index()][other.index()];
        let is_one_at_home = if more_between_them == 0 || more_in_all.abs() >= TOO_MANY_MORE {
            more_in_all < 0
        } else {
            more_between_them < 0
        };
        if is_one_at_home {
            Pair::new(other, one)
        } else {
            Pair::new(one, other)
        }
    }
}
