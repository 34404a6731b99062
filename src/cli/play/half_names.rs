//! What JSON calls the halves of an inning, under either set of rules.

use crate::game::Pair;

/// What a half inning is called, by the side that bats in it.
pub const HALF_NAMES: Pair<&str> = Pair::new("top", "bottom");
