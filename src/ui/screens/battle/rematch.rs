//! Where the two sides of an online game stand on playing again.

/// Whether a rematch can be had online, and who has asked for one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rematch {
    /// The game is not over, or a side has not stayed.
    Impossible,
    Possible,
    AskedHere,
    AskedByPeer,
}

impl Rematch {
    /// Returns whether this side can still ask for one, or accept.
    pub fn can_be_asked_for(self) -> bool {
        matches!(self, Rematch::Possible | Rematch::AskedByPeer)
    }
}
