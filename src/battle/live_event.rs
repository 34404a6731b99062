//! What a game on another thread tells whoever is watching it.

use std::net::SocketAddr;
use std::time::Instant;

use super::error::BattleError;
use super::event::BattleEvent;
use super::online::Refusal;
use super::people::People;
use super::setup::Setup;
use crate::game::Seat;
use crate::game::battle::Answer;

/// One piece of news from a [`LiveGame`](super::LiveGame).
pub enum LiveEvent {
    /// Online, the host has refused a caller, and is still waiting for its guest.
    TurnedAway(SocketAddr, Refusal),
    /// Online, the two sides have agreed on this setup. It also says who plays at this machine.
    Began(Setup, People),
    /// A person is to answer. It has the hint, and the time at which their clock started.
    Asks(Seat, Answer, Instant),
    /// Anything else that happened in the game.
    Battle(BattleEvent),
    /// Online, the game is over and both sides have stayed. If both ask for a rematch, it comes as
    /// another [`LiveEvent::Began`].
    AwaitsRematch,
    /// Online, the other side has asked for a rematch.
    PeerWantsRematch,
    /// The last game is over, or could not begin. No event follows this one.
    Ended(Result<(), BattleError>),
}

/// The function through which a game's thread sends its news.
pub type LiveEventSink<'a> = &'a dyn Fn(LiveEvent);
