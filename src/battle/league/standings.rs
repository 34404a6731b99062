//! The standings and the cross table, worked out from a league's results.

use std::cmp::Reverse;

use super::entrant::Entrant;
use super::results::{Forfeit, LeagueResults};
use super::schedule::Schedule;
use crate::analysis::battle::ratings::{self, RatedGame, Rating};
use crate::game::battle::Wins;
use crate::game::{Pair, Seat};

/// How one entrant has done. In each of its records, it is player 1.
pub struct Standing {
    /// Its index among the league's entrants.
    pub entrant: usize,
    pub name: String,
    /// The path of its script, unless it is built in.
    pub file: Option<String>,
    pub rating: Rating,
    /// Its record over all its games.
    pub record: Wins,
    /// Its record against each entrant, by that entrant's index.
    head_to_head: Vec<Wins>,
    /// The faults by which it forfeited games.
    pub forfeits: Vec<Forfeit>,
}

/// How every entrant has done so far.
pub struct Standings {
    /// The entrants, with the highest rating first.
    pub ranking: Vec<Standing>,
    /// The number of games that are counted.
    pub played: usize,
}

impl Standing {
    /// Returns this entrant's record against `opponent`, which is one cell of the cross table.
    pub fn against(&self, opponent: &Standing) -> Wins {
        self.head_to_head[opponent.entrant]
    }
}

impl Standings {
    pub(super) fn new(
        entrants: &[Entrant],
        schedule: &Schedule,
        results: &LeagueResults,
    ) -> Standings {
        let cross_table = cross_table(entrants.len(), schedule, results);
        let ratings = fit_ratings(entrants.len(), schedule, results);

        let mut ranking = Vec::new();
        for (entrant, head_to_head) in cross_table.into_iter().enumerate() {
            ranking.push(Standing {
                entrant,
                name: entrants[entrant].name.clone(),
                file: entrants[entrant]
                    .player
                    .script()
                    .map(|script| script.path.clone()),
                rating: ratings[entrant],
                record: sum_of(&head_to_head),
                head_to_head,
                forfeits: forfeits_of(entrant, schedule, results),
            });
        }
        ranking.sort_by_key(|standing| Reverse(rounded(standing.rating)));
        Standings {
            ranking,
            played: results.winners().count(),
        }
    }
}

/// Returns the table in which `[a][b]` is the record of entrant `a` against entrant `b`.
fn cross_table(size: usize, schedule: &Schedule, results: &LeagueResults) -> Vec<Vec<Wins>> {
    let mut table = vec![vec![Wins::default(); size]; size];
    for (index, winner) in results.winners() {
        let Pair([earlier, later]) = schedule.game(index).entrants;
        table[earlier][later].count(winner);
        table[later][earlier].count(winner.map(|seat| !seat));
    }
    table
}

/// Returns each entrant's rating, in the order of entry.
fn fit_ratings(size: usize, schedule: &Schedule, results: &LeagueResults) -> Vec<Rating> {
    let games = results.winners().map(|(index, winner)| {
        let game = schedule.game(index);
        RatedGame {
            seed_number: game.seed_number(),
            players: game.entrants.0,
            points: match winner {
                Some(Seat::First) => 1.0,
                None => 0.5,
                Some(Seat::Second) => 0.0,
            },
        }
    });
    ratings::fit(size, games)
}

fn sum_of(records: &[Wins]) -> Wins {
    let mut sum = Wins::default();
    for &record in records {
        sum.add(record);
    }
    sum
}

fn forfeits_of(entrant: usize, schedule: &Schedule, results: &LeagueResults) -> Vec<Forfeit> {
    let mut faults = Vec::new();
    for forfeit in &results.forfeits {
        let pairing = schedule.game(forfeit.game).entrants;
        if pairing[forfeit.fault.player] == entrant {
            faults.push(forfeit.clone());
        }
    }
    faults
}

/// Returns a rating in whole ten-thousandths of a point. The ratings of equal records may differ
/// in their last bits, and rounding lets such entrants keep their order of entry.
fn rounded(rating: Rating) -> i64 {
    const STEPS_PER_POINT: f64 = 10_000.0;
    (rating.elo * STEPS_PER_POINT).round() as i64
}
