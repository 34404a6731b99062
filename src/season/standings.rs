//! Each team's record, and the order that they put the teams in.

use std::cmp::{Ordering, Reverse};

use super::TeamId;
use crate::game::{Pair, Side};

/// The games that a team has won or lost running. A tie neither adds to them nor ends them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    Wins(u32),
    Losses(u32),
}

/// One team's regular season so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
    pub runs: u32,
    pub runs_allowed: u32,
    pub streak: Option<Streak>,
}

impl Record {
    fn add(&mut self, runs: u32, runs_allowed: u32) {
        self.runs += runs;
        self.runs_allowed += runs_allowed;
        match runs.cmp(&runs_allowed) {
            Ordering::Equal => self.ties += 1,
            Ordering::Greater => {
                self.wins += 1;
                self.streak = Some(match self.streak {
                    Some(Streak::Wins(games)) => Streak::Wins(games + 1),
                    _ => Streak::Wins(1),
                });
            }
            Ordering::Less => {
                self.losses += 1;
                self.streak = Some(match self.streak {
                    Some(Streak::Losses(games)) => Streak::Losses(games + 1),
                    _ => Streak::Losses(1),
                });
            }
        }
    }

    pub fn games(self) -> u32 {
        self.wins + self.losses + self.ties
    }

    /// Returns the share of its decided games that it has won, or `None` before the first of them.
    pub fn percentage(self) -> Option<f64> {
        let decided = self.wins + self.losses;
        (decided > 0).then(|| f64::from(self.wins) / f64::from(decided))
    }

    pub fn run_difference(self) -> i64 {
        i64::from(self.runs) - i64::from(self.runs_allowed)
    }

    /// Returns twice the games that it is behind `leader`, so that a half game is whole.
    pub fn half_games_behind(self, leader: Record) -> i64 {
        leader.wins_over_losses() - self.wins_over_losses()
    }

    fn wins_over_losses(self) -> i64 {
        i64::from(self.wins) - i64::from(self.losses)
    }
}

/// Every team's record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standings(Vec<Record>);

impl Standings {
    /// Returns the standings of so many `teams` before any game.
    pub fn new(teams: usize) -> Standings {
        Standings(vec![Record::default(); teams])
    }

    pub fn add(&mut self, teams: Pair<TeamId>, runs: Pair<u32>) {
        for side in Side::BOTH {
            self.0[teams[side].index()].add(runs[side], runs[!side]);
        }
    }

    pub fn record(&self, team: TeamId) -> Record {
        self.0[team.index()]
    }

    /// Returns `teams` with the best first: by percentage, then by wins over losses, run difference
    /// and runs. Teams that are level on all of these stay in the order of the season's list.
    pub fn ranked(&self, teams: &[TeamId]) -> Vec<TeamId> {
        let percentage = |team: TeamId| self.record(team).percentage().unwrap_or(0.5);
        let tie_breaks = |team: TeamId| {
            let record = self.record(team);
            (
                record.wins_over_losses(),
                record.run_difference(),
                record.runs,
                Reverse(team),
            )
        };
        let mut ranked = teams.to_vec();
        ranked.sort_by(|&a, &b| {
            percentage(b)
                .total_cmp(&percentage(a))
                .then(tie_breaks(b).cmp(&tie_breaks(a)))
        });
        ranked
    }

    /// Returns every team, with the best first.
    pub fn all_ranked(&self) -> Vec<TeamId> {
        let all: Vec<TeamId> = TeamId::all(self.0.len()).collect();
        self.ranked(&all)
    }
}
