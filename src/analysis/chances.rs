//! The chances of a game's three results.

use crate::game::{Pair, Side};

/// The chances of an away win, a home win and a tie. They add up to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// The chance of a win, by [`Side`].
    pub win: Pair<f64>,
    /// The chance of a tie, which stands when no more innings may be played.
    pub tie: f64,
}

impl Chances {
    /// Returns the chance that `side` wins, with a tie counted as half a win.
    pub fn share(self, side: Side) -> f64 {
        self.win[side] + self.tie / 2.0
    }
}
