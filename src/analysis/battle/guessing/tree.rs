//! The best tree, and the guess that it makes.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::{candidates, split};
use crate::game::battle::digits::Secret;

/// The best tree's guesses, in the order that [`read_subtree`] reads them.
///
/// The search for the tree takes seconds, so its result is stored. A test runs the search again.
pub const STORED: &str = include_str!("../../../../assets/guessing-tree.txt");

/// With this many secrets or fewer, it is best simply to guess the first, so the tree has no node.
pub const FEW: usize = 2;

/// The guess to make for each set of possible secrets.
type Tree = HashMap<Vec<Secret>, Secret>;

static BEST_TREE: LazyLock<Tree> = LazyLock::new(|| {
    let mut guesses = STORED.split_whitespace().flat_map(str::parse);
    let mut tree = Tree::new();
    read_subtree(&Secret::ALL, &mut guesses, &mut tree);
    tree
});

/// Returns the guess to make when the sorted secrets in `possible` are left.
///
/// It is the best tree's guess if the earlier guesses followed that tree, and a good one otherwise.
pub fn guess(possible: &[Secret]) -> Secret {
    if (1..=FEW).contains(&possible.len()) {
        return possible[0];
    }
    if let Some(&guess) = BEST_TREE.get(possible) {
        return guess;
    }
    // There is no candidate only if no secret is possible, and then any guess will do.
    let candidates = candidates::ranked(possible);
    candidates.first().copied().unwrap_or(Secret::ALL[0])
}

/// Adds the node for `possible`, and all below it, to `tree`. A node's own guess is stored first,
/// and is followed by the subtree of each of its parts.
fn read_subtree(possible: &[Secret], guesses: &mut impl Iterator<Item = Secret>, tree: &mut Tree) {
    if possible.len() <= FEW {
        return;
    }
    let Some(guess) = guesses.next() else {
        return;
    };
    tree.insert(possible.to_vec(), guess);
    for part in split::parts(possible, guess) {
        read_subtree(&part, guesses, tree);
    }
}
