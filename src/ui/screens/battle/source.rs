//! Where the battle on the screen comes from.

use crate::game::Pair;

/// Where a battle's turns come from.
pub enum Source {
    /// A game on this machine.
    Local {
        /// The two players, as they were asked for.
        asked: Pair<String>,
    },
    /// A game of a league, played again from the scripts as they were then.
    League,
    Online,
    Replay,
}

impl Source {
    pub fn is_online(&self) -> bool {
        matches!(self, Source::Online)
    }
}
