//! Why the rules refuse an event.

use super::{Base, Runner};

/// Why an event cannot happen where it stands in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalEvent {
    GameIsOver,
    /// The play has no pitch, result, move or error.
    EmptyPlay,
    /// The pitch ends the turn in another way than the result says, or only one of them ends it.
    ResultDoesNotFitPitch,
    /// The batter's moves are not what his result needs, or he runs before his turn has ended.
    ResultDoesNotFitBatter,
    NoSuchRunner(Runner),
    /// He runs backwards or nowhere, or runs on after he has scored or been put out.
    ImpossibleMove(Runner),
    /// He ends up ahead of a runner who was ahead of him.
    PassesRunner(Runner),
    TwoOnBase(Base),
    TooManyOuts,
    /// A run scores although the third out is a force, or is the batter short of first.
    RunAfterThirdOut,
    /// A runner is placed on base after the half inning has begun.
    LatePlacedRunner,
    /// The player is not on his team's roster.
    NoSuchPlayer,
    /// The batting order has no such place, or the player is given neither a place nor the mound.
    NoSuchPlace,
    /// The player would bat in two places.
    AlreadyBatting,
    /// The batting order is shorter or longer than the rules allow.
    OrderLength,
}
