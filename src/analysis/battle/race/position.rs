//! Where a race stands, as one of its players sees it.

use super::search::{self, Candidate, Effort};
use crate::game::battle::digits::{Clue, Secret};

/// What one player knows in the middle of a round.
pub struct Race {
    own_secret: Secret,
    /// The player's guesses so far, with their marks.
    clues: Vec<Clue>,
    /// What the opponent's secret can still be.
    possible: Vec<Secret>,
    /// What the player's own secret can still be, for all that the opponent knows.
    possible_for_opponent: Vec<Secret>,
}

impl Race {
    /// Returns a race before the first guesses.
    pub fn new(own_secret: Secret) -> Race {
        Race {
            own_secret,
            clues: Vec::new(),
            possible: Secret::ALL.to_vec(),
            possible_for_opponent: Secret::ALL.to_vec(),
        }
    }

    /// Takes in the player's own clue, and the guess that the opponent made on the same turn.
    pub fn add_turn(&mut self, clue: Clue, opponent_guess: Secret) {
        let opponent_clue = Clue {
            guess: opponent_guess,
            marks: self.own_secret.mark(opponent_guess),
        };
        self.clues.push(clue);
        self.possible.retain(|&number| clue.allows(number));
        self.possible_for_opponent
            .retain(|&number| opponent_clue.allows(number));
    }

    /// Returns the player's guesses so far, with their marks.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Returns how many numbers the opponent's secret can still be.
    pub fn numbers_left(&self) -> usize {
        self.possible.len()
    }

    /// Returns the guess with the best chance of winning the round. `weights` says how likely each
    /// of [`Secret::ALL`] was at its start, and none may be zero.
    pub fn best_guess(&self, weights: &[f64; Secret::ALL.len()], effort: Effort) -> Secret {
        let candidate = |&number: &Secret| Candidate::new(number, weights, self.own_secret);
        let candidates: Vec<Candidate> = self.possible.iter().map(candidate).collect();
        // Only an online host that marks guesses falsely can leave no candidate.
        search::best_guess(&candidates, self.possible_for_opponent.len(), effort)
            .unwrap_or(Secret::ALL[0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(text: &str) -> Vec<Secret> {
        text.split(' ')
            .map(|number| number.parse().unwrap())
            .collect()
    }

    /// Returns the guess of a player with the secret 501, by what each side has left to try.
    fn guess(possible: &str, numbers_for_opponent: usize) -> String {
        let race = Race {
            own_secret: "501".parse().unwrap(),
            clues: Vec::new(),
            possible: numbers(possible),
            possible_for_opponent: Secret::ALL[..numbers_for_opponent].to_vec(),
        };
        let effort = Effort {
            guesses: 4,
            most_candidates: 90,
        };
        race.best_guess(&[1.0; Secret::ALL.len()], effort)
            .to_string()
    }

    #[test]
    fn in_a_sure_dead_heat_it_tries_the_secret_that_it_would_beat() {
        assert_eq!(guess("312 812", 1), "312");
    }

    #[test]
    fn with_a_turn_in_hand_it_first_tries_the_secret_that_would_win_a_dead_heat() {
        assert_eq!(guess("312 812", 6), "812");
    }

    #[test]
    fn it_gambles_when_behind_and_tells_the_rest_apart_when_ahead() {
        let possible = "012 312 412 612 712 812 912";
        assert!(possible.contains(&guess(possible, 1)));
        assert!(!possible.contains(&guess(possible, 60)));
    }
}
