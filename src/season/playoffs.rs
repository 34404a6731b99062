//! From the final standings to a champion.

use serde::{Deserialize, Serialize};

use super::team::leagues;
use super::{BestOf, SeasonTeam, Series, Standings, TeamId};
use crate::game::Pair;

/// What a season's playoffs are to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayoffPlan {
    /// How many teams of each league take part: those that win a division, and then the best others.
    pub places: u8,
    /// The length of the series in each round. The last is the final.
    pub rounds: Vec<BestOf>,
}

/// The playoffs so far.
#[derive(Clone, Debug)]
pub struct Playoffs {
    plan: PlayoffPlan,
    standings: Standings,
    /// The teams of each league that are still in, with the top seed first.
    still_in: Vec<Vec<TeamId>>,
    rounds: Vec<Vec<Series>>,
}

impl Playoffs {
    pub fn new(plan: &PlayoffPlan, teams: &[SeasonTeam], standings: Standings) -> Playoffs {
        let mut still_in = Vec::new();
        for league in leagues(teams) {
            let mut seeds = seeds(&standings.ranked(&league), teams);
            seeds.truncate(usize::from(plan.places).max(1));
            still_in.push(seeds);
        }
        let mut playoffs = Playoffs {
            plan: plan.clone(),
            standings,
            still_in,
            rounds: Vec::new(),
        };
        playoffs.begin_round();
        playoffs
    }

    /// Returns each round that has begun.
    pub fn rounds(&self) -> &[Vec<Series>] {
        &self.rounds
    }

    /// Returns the series that are going on, each with its index in the latest round.
    pub fn open_series(&self) -> Vec<(usize, Series)> {
        let latest = self.rounds.last().into_iter().flatten().cloned();
        latest
            .enumerate()
            .filter(|(_, series)| series.winner().is_none())
            .collect()
    }

    /// Counts the next game of the series at `index` in the latest round.
    pub fn add(&mut self, index: usize, runs: Pair<u32>) {
        let Some(round) = self.rounds.last_mut() else {
            return;
        };
        let series = &mut round[index];
        series.add(runs);
        if let Some(winner) = series.winner() {
            for league in &mut self.still_in {
                league.retain(|&team| team != series.teams[!winner]);
            }
        }
        if round.iter().all(|series| series.winner().is_some()) {
            self.begin_round();
        }
    }

    pub fn champion(&self) -> Option<TeamId> {
        match self.still_in.concat()[..] {
            [champion] => Some(champion),
            _ => None,
        }
    }

    fn begin_round(&mut self) {
        if self.still_in.iter().all(|league| league.len() == 1) {
            self.still_in = vec![self.standings.ranked(&self.still_in.concat())];
        }
        let lengths = &self.plan.rounds;
        let best_of = lengths
            .get(self.rounds.len())
            .copied()
            .unwrap_or(BestOf::Seven);
        let mut round = Vec::new();
        for league in &self.still_in {
            // The top seeds sit out the first round, so that the later ones come out even.
            let playing = &league[league.len().next_power_of_two() - league.len()..];
            for (&higher, &lower) in playing
                .iter()
                .zip(playing.iter().rev())
                .take(playing.len() / 2)
            {
                round.push(Series::new(Pair::new(lower, higher), best_of));
            }
        }
        if !round.is_empty() {
            self.rounds.push(round);
        }
    }
}

/// Returns the `ranked` teams of a league with the winners of its divisions moved to the front.
fn seeds(ranked: &[TeamId], teams: &[SeasonTeam]) -> Vec<TeamId> {
    let (mut winners, mut others) = (Vec::new(), Vec::new());
    let mut divisions_won = Vec::new();
    for &team in ranked {
        let division = teams[team.index()].division;
        if divisions_won.contains(&division) {
            others.push(team);
        } else {
            divisions_won.push(division);
            winners.push(team);
        }
    }
    [winners, others].concat()
}
