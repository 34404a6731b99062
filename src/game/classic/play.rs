//! One entry in the list that a game is.

use super::{PitchResult, Situation};
use crate::game::{Half, Slot};

/// One pitch of a game, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// The half in which the pitch was thrown.
    pub half: Half,
    /// The batter who faced it.
    pub batter: Slot,
    /// What the pitch did.
    pub fact: PitchResult,
    /// The game as the next pitch finds it. After a third out, the sides have already changed.
    pub next: Situation,
}
