//! The guesses that are worth trying on a set of secrets, with the most promising first.

use super::split;
use crate::game::battle::digits::Secret;

/// How many digits there are.
const DIGITS: usize = 10;

/// Returns the guesses that tell something about `possible`, with the most promising first. Of
/// equally promising ones the smallest comes first.
pub fn ranked(possible: &[Secret]) -> Vec<Secret> {
    let mut by_cost = Vec::new();
    for guess in distinct_guesses(possible) {
        let sizes = split::sizes(possible, guess);
        let tells_nothing = sizes.contains(&(possible.len() as u32));
        if !tells_nothing {
            let cost: u32 = sizes.into_iter().map(rough_cost).sum();
            by_cost.push((cost, guess));
        }
    }
    by_cost.sort_unstable();
    by_cost.into_iter().map(|(_, guess)| guess).collect()
}

/// Returns a rough measure of the work that is left in a part of `size` secrets:
///
/// ```text
/// size × (16 + 3 × ⌊4 log₂ size⌋)
/// ```
///
/// The logarithm favours a guess that splits the secrets evenly. The flat cost favours one that may
/// be the secret, since that leaves one secret fewer in its parts. The two weights are a rule of
/// thumb, and only rank guesses. But the ranking breaks ties in the search, so other weights would
/// change the stored tree, and with it the games of every seed.
fn rough_cost(size: u32) -> u32 {
    const COST_OF_A_SECRET: u32 = 16;
    const COST_OF_A_QUARTER_BIT: u32 = 3;

    if size == 0 {
        return 0;
    }
    // This is ⌊4 log₂ size⌋ in integers. No part has over 252 secrets, and 252⁴ fits in a `u32`.
    let quarter_bits = size.pow(4).ilog2();
    size * (COST_OF_A_SECRET + COST_OF_A_QUARTER_BIT * quarter_bits)
}

/// Returns one guess out of each group of guesses that must be equally good.
///
/// Guesses that differ only by [interchangeable](are_interchangeable) digits are equally good. So
/// it is enough to try those that use such digits in rising order, starting from the smallest.
fn distinct_guesses(possible: &[Secret]) -> impl Iterator<Item = Secret> {
    // For each digit, this is the next smaller one that is interchangeable with it.
    let smaller_twins: [Option<u8>; DIGITS] = std::array::from_fn(|digit| {
        let digit = digit as u8;
        (0..digit).rfind(|&smaller| are_interchangeable(possible, digit, smaller))
    });

    let uses_smaller_twins_first = move |guess: &Secret| {
        let digits = guess.digits();
        for (place, &digit) in digits.iter().enumerate() {
            if let Some(twin) = smaller_twins[usize::from(digit)]
                && !digits[..place].contains(&twin)
            {
                return false;
            }
        }
        true
    };
    Secret::ALL.into_iter().filter(uses_smaller_twins_first)
}

/// Returns whether swapping the digits `a` and `b` leaves the same secrets possible.
fn are_interchangeable(possible: &[Secret], a: u8, b: u8) -> bool {
    let swap = |digit: u8| {
        if digit == a {
            b
        } else if digit == b {
            a
        } else {
            digit
        }
    };
    let is_possible = |secret: Secret| possible.binary_search(&secret).is_ok();
    possible
        .iter()
        .all(|secret| Secret::new(secret.digits().map(swap)).is_ok_and(is_possible))
}
