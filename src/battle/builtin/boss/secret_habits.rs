//! Predicting a digits opponent's next secret from its earlier ones.
//!
//! Each theory gives every number a chance. The prediction is their mean, weighted by how well each
//! has predicted so far. One of them says that the opponent has no habit.

use super::secret_mixes::{HIDING, Weights, as_chances};
use crate::game::battle::digits::Secret;

/// How far each theory is believed at first, in the order of [`SecretHabits::predictions`].
const FIRST_BELIEFS: [f64; 4] = [0.85, 0.05, 0.05, 0.05];
/// The share of the belief that goes back to those after each round, so that a change is noticed.
const RESPREAD: f64 = 0.01;
/// The share of its weight that an earlier secret keeps from one round to the next.
const MEMORY_KEPT: f64 = 0.97;
/// Secrets count as being of a similar size if they are fewer than this many places apart.
const SIMILAR_SIZE: f64 = 80.0;

/// A prediction pays if it gives the secret this many more bits of chance than no habit would.
const BITS_TO_BREAK_EVEN: f64 = 0.5;
/// The most credit that one round earns, since no more than the round can be won.
const MOST_CREDIT_A_ROUND: f64 = 2.0;
/// What a debt shrinks by in each round. A prediction that failed rests for about a game.
const DEBT_FORGIVEN: f64 = 0.07;

/// What has been learnt of one opponent's secrets.
pub struct SecretHabits {
    /// How often it has hidden each number, with the latest rounds counting most.
    uses: Weights,
    beliefs: [f64; FIRST_BELIEFS.len()],
    /// What the predictions that were acted on have gained, in bits. Showing a habit costs an
    /// opponent nothing until then, so only these count.
    credit: f64,
}

impl Default for SecretHabits {
    fn default() -> SecretHabits {
        SecretHabits {
            uses: [0.0; Secret::ALL.len()],
            beliefs: FIRST_BELIEFS,
            credit: 0.0,
        }
    }
}

impl SecretHabits {
    /// Returns the chance of each secret, if the opponent has shown a habit that is worth acting on.
    pub fn prediction(&self) -> Option<Weights> {
        let [belief_in_no_habit, ..] = self.beliefs;
        if belief_in_no_habit > 0.5 || self.credit < 0.0 {
            return None;
        }
        let mut mean = [0.0; Secret::ALL.len()];
        for (prediction, belief) in self.predictions().iter().zip(self.beliefs) {
            for (sum, chance) in mean.iter_mut().zip(prediction) {
                *sum += belief * chance;
            }
        }
        Some(mean)
    }

    /// Learns from the secret of the round that has just ended.
    pub fn remember(&mut self, secret: Secret) {
        let place = secret.place();
        if let Some(prediction) = self.prediction() {
            let bits = libm::log2(prediction[place] / HIDING[place]);
            self.credit += (bits - BITS_TO_BREAK_EVEN).min(MOST_CREDIT_A_ROUND);
        } else if self.credit < 0.0 {
            self.credit += DEBT_FORGIVEN;
        }

        let predictions = self.predictions();
        for (belief, prediction) in self.beliefs.iter_mut().zip(predictions) {
            *belief *= prediction[place];
        }
        let total: f64 = self.beliefs.iter().sum();
        for (belief, first) in self.beliefs.iter_mut().zip(FIRST_BELIEFS) {
            *belief = (1.0 - RESPREAD) * *belief / total + RESPREAD * first;
        }

        self.uses = self.uses.map(|uses| MEMORY_KEPT * uses);
        self.uses[place] += 1.0;
    }

    fn predictions(&self) -> [Weights; FIRST_BELIEFS.len()] {
        [
            *HIDING,
            self.the_same_again(),
            self.of_similar_size(),
            self.with_favourite_digits(),
        ]
    }

    /// Predicts an earlier secret. All the others together count as two more rounds.
    fn the_same_again(&self) -> Weights {
        as_chances(std::array::from_fn(|place| {
            self.uses[place] + 2.0 * HIDING[place]
        }))
    }

    /// Predicts a secret near an earlier one. All the others together count as one more round.
    fn of_similar_size(&self) -> Weights {
        let mut weights = *HIDING;
        for (earlier, &uses) in self.uses.iter().enumerate() {
            if uses == 0.0 {
                continue;
            }
            for (place, weight) in weights.iter_mut().enumerate() {
                let nearness = 1.0 - earlier.abs_diff(place) as f64 / SIMILAR_SIZE;
                *weight += uses * nearness.max(0.0) / SIMILAR_SIZE;
            }
        }
        as_chances(weights)
    }

    /// Predicts each place by itself, from the digits that it has had.
    fn with_favourite_digits(&self) -> Weights {
        let mut tallies = [[0.5; 10]; 3];
        for (secret, uses) in Secret::ALL.into_iter().zip(self.uses) {
            for (tally, digit) in tallies.iter_mut().zip(secret.digits()) {
                tally[usize::from(digit)] += uses;
            }
        }
        as_chances(Secret::ALL.map(|secret| {
            let [first, second, third] = secret.digits().map(usize::from);
            tallies[0][first] * tallies[1][second] * tallies[2][third]
        }))
    }
}
