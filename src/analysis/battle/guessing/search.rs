//! The exhaustive branch-and-bound search that gives `assets/guessing-tree.txt`.
//!
//! Every secret in a set S costs the first guess, and then whatever its own part costs:
//!
//! ```text
//! total(S) = the least, over the guesses, of |S| + Σ total(part)
//! ```

use std::collections::HashMap;

use super::tree::{FEW, STORED};
use super::{candidates, split};
use crate::game::battle::digits::Secret;

/// The marks that a wrong guess can earn: no strike and 0 to 3 balls, one strike and 0 to 2 balls,
/// or two strikes.
const BRANCHES: u32 = 8;
const GUESSES_A_LINE: usize = 20;

/// Returns a total that no tree for this many secrets can beat.
///
/// Each node finds at most one secret. So at most 1 secret is found by the first guess, 8 by the
/// second and 64 by the third, and each secret that is not yet found costs another guess.
fn lower_bound(secrets: u32) -> u32 {
    let after_one_guess = secrets.saturating_sub(1);
    let after_two = after_one_guess.saturating_sub(BRANCHES);
    let after_three = after_two.saturating_sub(BRANCHES * BRANCHES);
    secrets + after_one_guess + after_two + after_three
}

/// The best guess for a set of secrets, and the total of the tree that starts with it.
#[derive(Clone, Copy)]
struct Best {
    guess: Secret,
    total: u32,
}

#[derive(Default)]
struct Search {
    /// Every set of secrets that has been solved so far.
    solved: HashMap<Vec<Secret>, Best>,
}

impl Search {
    /// Returns the total of the best tree for `possible`.
    fn least_total(&mut self, possible: &[Secret]) -> u32 {
        if possible.len() <= FEW {
            // Guessing them in turn meets the bound.
            return lower_bound(possible.len() as u32);
        }
        if let Some(best) = self.solved.get(possible) {
            return best.total;
        }

        let mut best = Best {
            guess: possible[0],
            total: u32::MAX,
        };
        for guess in candidates::ranked(possible) {
            if let Some(total) = self.total_below(best.total, possible, guess) {
                best = Best { guess, total };
            }
        }
        self.solved.insert(possible.to_vec(), best);
        best.total
    }

    /// Returns the total of the best tree that starts with `guess`, if that is below `limit`.
    fn total_below(&mut self, limit: u32, possible: &[Secret], guess: Secret) -> Option<u32> {
        let bounds = split::sizes(possible, guess).map(lower_bound);
        let mut total = possible.len() as u32 + bounds.iter().sum::<u32>();
        if total >= limit {
            return None;
        }
        // Each part's true total replaces its bound, until the guess is seen to be no better.
        for part in split::parts(possible, guess) {
            total += self.least_total(&part) - lower_bound(part.len() as u32);
            if total >= limit {
                return None;
            }
        }
        Some(total)
    }

    /// Appends the guesses of the best tree for `possible`, in the order that they are stored in.
    fn write_subtree(&self, possible: &[Secret], guesses: &mut Vec<String>) {
        if possible.len() <= FEW {
            return;
        }
        let guess = self.solved[possible].guess;
        guesses.push(guess.to_string());
        for part in split::parts(possible, guess) {
            self.write_subtree(&part, guesses);
        }
    }
}

#[test]
fn the_stored_tree_is_what_the_search_finds() {
    let mut search = Search::default();
    assert_eq!(search.least_total(&Secret::ALL), 3575);

    let mut guesses = Vec::new();
    search.write_subtree(&Secret::ALL, &mut guesses);
    let lines = guesses.chunks(GUESSES_A_LINE);
    let text: String = lines.map(|line| line.join(" ") + "\n").collect();
    assert!(text == STORED, "the file should be:\n{text}");
}
