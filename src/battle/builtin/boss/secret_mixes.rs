//! The rough equilibrium of the digits battle: which secrets to hide, and which to look for.

use std::sync::LazyLock;

use crate::game::battle::digits::Secret;

/// A figure for each number, by its place in [`Secret::ALL`].
pub type Weights = [f64; Secret::ALL.len()];

/// How much likelier the largest secret is than the smallest. The first digit is then a 0 in 8.5%
/// of rounds and a 9 in 11.5%.
const LEAN_TO_LARGE: f64 = 0.39;

/// How much a digit in the first place makes a number worth looking for, and a digit elsewhere.
///
/// A large secret wins dead heats, so it must be found sooner, or it would be the one to hide. The
/// figures were found by trial: each was raised or lowered until the secrets with that digit did no
/// better than the rest.
const FIRST_DIGIT_WEIGHTS: [f64; 10] = [0.88, 1.04, 1.2, 1.36, 1.54, 1.75, 1.95, 2.2, 2.5, 2.93];
const OTHER_DIGIT_WEIGHTS: [f64; 10] = [1.03, 1.03, 1.03, 1.02, 1.02, 1.02, 1.01, 0.99, 0.98, 0.96];

/// The chance of hiding each secret. It is so nearly even that no way of guessing gains much on it.
pub static HIDING: LazyLock<Weights> = LazyLock::new(|| {
    let last = (Secret::ALL.len() - 1) as f64;
    as_chances(std::array::from_fn(|place| {
        1.0 + LEAN_TO_LARGE * place as f64 / last
    }))
});

/// Returns how much each number is worth looking for, if nothing is known of the opponent.
pub fn seeking() -> Weights {
    Secret::ALL.map(|secret| {
        let [first, second, third] = secret.digits().map(usize::from);
        FIRST_DIGIT_WEIGHTS[first] * OTHER_DIGIT_WEIGHTS[second] * OTHER_DIGIT_WEIGHTS[third]
    })
}

/// Returns weights in the same proportions that sum to 1.
pub fn as_chances(weights: Weights) -> Weights {
    let total: f64 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
