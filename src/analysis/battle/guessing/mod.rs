//! Finding a secret of the digits battle in few guesses.
//!
//! A way of guessing is a tree. Each node is the set of secrets that are still possible, with the
//! guess to make, and the guess's marks say which branch to follow. A tree's *total* is the sum,
//! over its secrets, of the guesses that it takes to find each. The best tree has the least total.
//!
//! Every list of secrets here is sorted, smallest first.

mod candidates;
#[cfg(test)]
mod search;
mod split;
mod tree;

pub use tree::guess;
