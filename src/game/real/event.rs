//! What a game is a list of.

use super::{Base, Count, Place, Play};
use crate::game::Side;
use crate::game::roster::{PlayerId, Position};

/// One line of a scorebook. It holds no prose, and nothing that the rules can work out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Play(Play),
    Substitution(Substitution),
    Adjustment(Adjustment),
    /// The half inning stops short of three outs, as under a limit on runs.
    HalfCalled,
    /// The game stops where it stands, as for rain or the mercy rule.
    GameCalled,
}

impl Event {
    /// Returns whether it is watched as a step of its own. The others only set up the next step.
    pub fn is_step(&self) -> bool {
        !matches!(self, Event::Substitution(_) | Event::Adjustment(_))
    }
}

/// Something that the scorer knows and the plays do not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Adjustment {
    /// This place in the order bats next, out of turn.
    DueUp(Place),
    /// The half inning starts with this place in the order on this base, as in a tiebreak.
    PlacedRunner(Base, Place),
    /// The count, where the pitches that led to it were not written down.
    Count(Count),
    /// If the runner on this base scores, the run is charged to this pitcher.
    ChargedTo(Base, PlayerId),
}

/// A player who comes in, or who changes his position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Substitution {
    pub side: Side,
    pub player: PlayerId,
    /// Where he bats, which may be a new place at the end of the order. `None` for a pitcher who
    /// has a designated hitter.
    pub place: Option<Place>,
    /// Where he plays. `None` for a pinch hitter or a pinch runner.
    pub position: Option<Position>,
}
