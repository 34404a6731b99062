//! Finding a secret in few guesses.

#[cfg(test)]
mod search;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::game::battle::digits::{Marks, Secret};

/// An index for each answer: four times the strikes, plus the balls.
const ANSWERS: usize = 13;
const FOUND: usize = 12;

fn slot(marks: Marks) -> usize {
    usize::from(marks.strikes * 4 + marks.balls)
}

/// What `guess` leaves possible after each answer but three strikes.
fn split(possible: &[Secret], guess: Secret) -> Vec<Vec<Secret>> {
    let mut parts = vec![Vec::new(); ANSWERS];
    possible
        .iter()
        .for_each(|&secret| parts[slot(secret.mark(guess))].push(secret));
    parts.truncate(FOUND);
    parts.retain(|part| !part.is_empty());
    parts
}

fn sizes(possible: &[Secret], guess: Secret) -> [u32; ANSWERS] {
    let mut sizes = [0; ANSWERS];
    possible
        .iter()
        .for_each(|secret| sizes[slot(secret.mark(guess))] += 1);
    sizes
}

/// No tree finds `count` secrets in fewer guesses: a guess finds one, and has eight other answers.
fn least_total(count: u32) -> u32 {
    count + count.saturating_sub(1) + count.saturating_sub(9) + count.saturating_sub(73)
}

/// One guess of each kind. Two digits are alike if swapping them leaves the same secrets possible, and
/// then a guess need only ever use the smaller first.
fn distinct_guesses(possible: &[Secret]) -> impl Iterator<Item = Secret> {
    let are_alike = |a: u8, b: u8| {
        let swap = |digit| {
            if digit == a {
                b
            } else if digit == b {
                a
            } else {
                digit
            }
        };
        possible.iter().all(|secret| {
            Secret::new(secret.digits().map(swap))
                .is_ok_and(|other| possible.binary_search(&other).is_ok())
        })
    };
    let smaller_twin: [Option<u8>; 10] = std::array::from_fn(|digit| {
        (0..digit as u8)
            .rev()
            .find(|&other| are_alike(digit as u8, other))
    });
    Secret::ALL.into_iter().filter(move |guess| {
        let digits = guess.digits();
        (0..3).all(|place| {
            smaller_twin[usize::from(digits[place])]
                .is_none_or(|twin| digits[..place].contains(&twin))
        })
    })
}

/// The guesses that tell something, the most promising first, each with the least total that it allows.
fn promising(possible: &[Secret]) -> Vec<(Secret, u32)> {
    let count = possible.len() as u32;
    let mut ranked: Vec<_> = (distinct_guesses(possible)
        .map(|guess| (guess, sizes(possible, guess))))
    .filter(|(_, sizes)| !sizes[..FOUND].contains(&count))
    .map(|(guess, sizes)| {
        let parts = || sizes[..FOUND].iter().copied();
        let roughly: u32 = parts()
            .map(|size| size * (16 + 3 * size.pow(4).max(1).ilog2()))
            .sum();
        (
            roughly,
            guess,
            count + parts().map(least_total).sum::<u32>(),
        )
    })
    .collect();
    ranked.sort_unstable();
    ranked
        .into_iter()
        .map(|(_, guess, least)| (guess, least))
        .collect()
}

/// The best tree's guess for the secrets that are still `possible`, in order. Off the tree, a good guess.
pub fn guess(possible: &[Secret]) -> Secret {
    match (TREE.get(possible), possible) {
        (Some(&guess), _) | (None, &[guess] | &[guess, _]) => guess,
        (None, _) => promising(possible)
            .first()
            .map_or(Secret::ALL[0], |&(guess, _)| guess),
    }
}

/// The search takes seconds, so its result is stored. `search` regenerates it in a test.
static TREE: LazyLock<HashMap<Vec<Secret>, Secret>> = LazyLock::new(|| {
    let mut guesses = include_str!("../../../../assets/guessing-tree.txt")
        .split_whitespace()
        .flat_map(str::parse);
    let mut tree = HashMap::new();
    walk(&Secret::ALL, &mut |possible| {
        guesses
            .next()
            .inspect(|&guess| _ = tree.insert(possible.to_vec(), guess))
    });
    tree
});

/// Visits a tree in the order that it is stored in. One or two secrets need no entry.
fn walk(possible: &[Secret], guess_for: &mut impl FnMut(&[Secret]) -> Option<Secret>) {
    if possible.len() > 2
        && let Some(guess) = guess_for(possible)
    {
        split(possible, guess)
            .iter()
            .for_each(|part| walk(part, guess_for));
    }
}
