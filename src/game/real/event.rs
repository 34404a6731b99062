//! What a game is a list of.

use super::{Place, Play};
use crate::game::Side;
use crate::game::roster::{PlayerId, Position};

/// One line of a scorebook. It holds no prose, and nothing that the rules can work out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Play(Play),
    Substitution(Substitution),
    /// The half inning stops short of three outs, as under a limit on runs.
    HalfCalled,
    /// The game stops where it stands, as for rain or the mercy rule.
    GameCalled,
}

/// A player who comes in, or who changes his position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub side: Side,
    pub player: PlayerId,
    /// Where he bats. `None` for a pitcher who has a designated hitter.
    pub place: Option<Place>,
    /// Where he plays. `None` for a pinch hitter or a pinch runner.
    pub position: Option<Position>,
}
