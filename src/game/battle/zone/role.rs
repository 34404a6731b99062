//! The two things that a zone player can be doing.

use serde::{Deserialize, Serialize};

/// Whether a player swings at the next pitch or throws it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Batting,
    Pitching,
}

impl Role {
    /// Returns the opponent's role.
    pub fn other(self) -> Role {
        match self {
            Role::Batting => Role::Pitching,
            Role::Pitching => Role::Batting,
        }
    }
}
