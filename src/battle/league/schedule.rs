//! The order of a league's games.
//!
//! A pairing plays each seed twice in a row, once from each seat. The schedule is a series of
//! cycles, and in each cycle every pairing plays one seed. So nobody is ever far ahead in games
//! played, and the standings are fair at all times. With entrants A, B and C:
//!
//! ```text
//! index in the schedule    0   1   2   3   4   5 |  6   7   8   9  10  11
//! pairing                 AB  AB  AC  AC  BC  BC | AB  AB  AC  AC  BC  BC
//! number in the pairing    0   1   0   1   0   1 |  2   3   2   3   2   3
//! ```
//!
//! State files list their results in this order, so it can never change.

use crate::game::Pair;

/// A pairing plays each seed once from each seat.
const GAMES_PER_SEED: usize = 2;

/// Which two entrants play each game of a league.
#[derive(Clone)]
pub struct Schedule {
    /// The indices of every two entrants, the earlier entrant first.
    pairings: Vec<Pair<usize>>,
    games_each: usize,
}

/// One of the games between two entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PairingGame {
    /// The indices of the entrants. The earlier one is first, wherever it sits in this game.
    pub entrants: Pair<usize>,
    /// The game's number among those of its pairing, from 0.
    pub number: usize,
}

impl PairingGame {
    /// Returns game `number` of two entrants, who may be given in either order.
    pub fn new(entrants: Pair<usize>, number: usize) -> PairingGame {
        let Pair([one, other]) = entrants;
        PairingGame {
            entrants: Pair::new(one.min(other), one.max(other)),
            number,
        }
    }

    /// Returns which of the league's seeds the game is played on, from 0.
    pub fn seed_number(self) -> usize {
        self.number / GAMES_PER_SEED
    }

    /// Returns whether the later entrant has the first seat, as it does in a seed's second game.
    pub fn has_swapped_seats(self) -> bool {
        !self.number.is_multiple_of(GAMES_PER_SEED)
    }
}

impl Schedule {
    /// Returns the schedule in which each pairing plays `games_each` games. An odd number is
    /// rounded up, so that each entrant has each seat equally often.
    pub fn new(entrant_count: usize, games_each: usize) -> Schedule {
        let mut pairings = Vec::new();
        for later in 0..entrant_count {
            for earlier in 0..later {
                pairings.push(Pair::new(earlier, later));
            }
        }
        Schedule {
            pairings,
            games_each: games_each.next_multiple_of(GAMES_PER_SEED),
        }
    }

    /// Returns the number of games that each pairing plays.
    pub fn games_each(&self) -> usize {
        self.games_each
    }

    /// Returns the number of games in the whole league.
    pub fn total_games(&self) -> usize {
        self.pairings.len() * self.games_each
    }

    /// Returns the index of `game`, which undoes [`Schedule::game`].
    pub fn index_of(&self, game: PairingGame) -> usize {
        let Pair([earlier, later]) = game.entrants;
        let pairing = later * (later - 1) / 2 + earlier;
        let pairings_before = game.seed_number() * self.pairings.len() + pairing;
        pairings_before * GAMES_PER_SEED + game.number % GAMES_PER_SEED
    }

    /// Returns the game at `index`, from 0.
    pub fn game(&self, index: usize) -> PairingGame {
        let games_per_cycle = self.pairings.len() * GAMES_PER_SEED;
        let cycle = index / games_per_cycle;
        let index_in_cycle = index % games_per_cycle;
        PairingGame {
            entrants: self.pairings[index_in_cycle / GAMES_PER_SEED],
            number: cycle * GAMES_PER_SEED + index_in_cycle % GAMES_PER_SEED,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pairing_plays_two_games_before_any_plays_a_third() {
        let schedule = Schedule::new(3, 4);
        let mut games = Vec::new();
        for index in 0..schedule.total_games() {
            let game = schedule.game(index);
            assert_eq!(schedule.index_of(game), index);
            let Pair([earlier, later]) = game.entrants.map(|entrant| ["A", "B", "C"][entrant]);
            games.push(format!("{earlier}{later}{}", game.number));
        }
        assert_eq!(
            games.join(" "),
            "AB0 AB1 AC0 AC1 BC0 BC1 AB2 AB3 AC2 AC3 BC2 BC3"
        );
    }

    #[test]
    fn an_odd_number_of_games_is_rounded_up() {
        assert_eq!(Schedule::new(2, 5).games_each(), 6);
    }
}
