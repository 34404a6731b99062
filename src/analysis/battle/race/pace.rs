//! How soon a good guesser finds a secret, by how many numbers it can still be.

/// About how many times more secrets each further guess can tell apart.
const SPLIT: f64 = 6.0;
/// The chance that the opponent is not a good guesser. It keeps a late find worth something.
const SLOW_OPPONENT: f64 = 0.03;

/// Returns the share of `numbers` equally likely secrets that are found within `guesses` guesses.
///
/// One guess finds one secret. More guesses reach r = SPLIT^(guesses − 1) secrets at most, and
/// n r / √(n² + r²) of n secrets, which is a little under the smaller of the two.
pub fn share_found(numbers: usize, guesses: usize) -> f64 {
    let count = numbers as f64;
    if guesses >= numbers {
        return 1.0;
    }
    if guesses <= 1 {
        return guesses as f64 / count;
    }
    let mut reach = 1.0;
    for _ in 1..guesses {
        reach *= SPLIT;
    }
    reach / (count * count + reach * reach).sqrt()
}

/// Returns the chance that an opponent with `numbers` left is still looking after `guesses` more.
pub fn chance_still_looking(numbers: usize, guesses: usize) -> f64 {
    let if_good = 1.0 - share_found(numbers, guesses);
    let if_slow = 1.0 / (1.0 + guesses as f64);
    (1.0 - SLOW_OPPONENT) * if_good + SLOW_OPPONENT * if_slow
}
