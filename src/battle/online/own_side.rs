//! What this machine brings to an online game.

/// Who plays here, and whether they can be asked for a rematch.
#[derive(Clone)]
pub struct OwnSide {
    /// The name or the path of the player.
    pub asked: String,
    pub after_game: AfterGame,
}

/// What a side does when a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterGame {
    /// It closes the connection, as a script that runs the program would expect.
    Leave,
    /// It stays, if the other side does too, in case both want a rematch.
    Stay,
}

impl AfterGame {
    /// Returns what the `rematch` field of a greeting says.
    pub(super) fn of_field(rematch: bool) -> AfterGame {
        if rematch {
            AfterGame::Stay
        } else {
            AfterGame::Leave
        }
    }
}
