//! How a guess splits the possible secrets into parts, by the marks that each would give it.

use crate::game::battle::digits::{Marks, Secret};

/// How many indices the marks take, leaving out those of three strikes, which come last.
const PARTS: usize = Marks::FOUND.index();

/// Returns the secrets that are still possible after each of the marks that `guess` can earn. No
/// part is empty, and none holds the guess itself, since finding it ends the game.
pub fn parts(possible: &[Secret], guess: Secret) -> Vec<Vec<Secret>> {
    let mut parts = vec![Vec::new(); PARTS];
    for &secret in possible {
        if secret != guess {
            parts[secret.mark(guess).index()].push(secret);
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

/// Returns the sizes of the [`parts`], with zeros among them, without building the parts.
pub fn sizes(possible: &[Secret], guess: Secret) -> [u32; PARTS] {
    // The guess itself is counted too, and dropped afterwards, to keep a branch out of the loop.
    let mut counts = [0; PARTS + 1];
    for secret in possible {
        counts[secret.mark(guess).index()] += 1;
    }
    let [sizes @ .., _found] = counts;
    sizes
}
