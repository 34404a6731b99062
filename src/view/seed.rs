//! The seed of a game for which the user gave none.

use crate::game::Seed;

/// Returns a random seed that is short enough to read off the screen and type.
pub fn fresh_seed() -> Seed {
    Seed::new(rand::random_range(1..1_000_000))
}
