//! The standings and the cross table, worked out from a league's results.

use super::League;
use crate::analysis::battle::ratings::{self, Rating};
use crate::battle::PlayerFault;
use crate::game::battle::Wins;

pub struct Standing {
    /// Its index among the league's entrants.
    pub entrant: usize,
    pub name: String,
    pub rating: Rating,
    /// Its own wins come first.
    pub record: Wins,
    /// The same against each entrant.
    pub against: Vec<Wins>,
    pub forfeits: Vec<PlayerFault>,
}

pub struct Standings {
    /// Best first.
    pub standings: Vec<Standing>,
    pub played: usize,
}

impl League {
    pub fn table(&self) -> Standings {
        let size = self.entrants.len();
        let mut against = vec![vec![Wins::default(); size]; size];
        for ((entrants, _), &winner) in self.schedule().zip(&self.results) {
            let [earlier, later] = entrants.0;
            against[earlier][later].count(winner);
            against[later][earlier].count(winner.map(|seat| !seat));
        }
        let ratings = ratings::fit(
            &against
                .iter()
                .map(|row| row.iter().map(|wins| wins.points()).collect())
                .collect::<Vec<_>>(),
        );
        let pairings = self.pairings();
        let standing = |(entrant, against): (usize, Vec<Wins>)| {
            let mut record = Wins::default();
            against.iter().for_each(|&wins| record.add(wins));
            let own = self.forfeits.iter().filter(|forfeit| {
                pairings[forfeit.game / 2 % pairings.len()][forfeit.fault.player] == entrant
            });
            let forfeits = own.map(|forfeit| forfeit.fault.clone()).collect();
            Standing {
                entrant,
                name: self.entrants[entrant].name.clone(),
                rating: ratings[entrant],
                record,
                against,
                forfeits,
            }
        };
        let mut standings: Vec<Standing> = against.into_iter().enumerate().map(standing).collect();
        // Rounded, so that equal records keep the order of entry.
        standings.sort_by_key(|standing| -(standing.rating.elo * 1e4).round() as i64);
        Standings {
            standings,
            played: self.results.len(),
        }
    }
}
