//! A player, as the referee sees one.

use super::call::Call;
use super::event::EventSink;
use super::fault::PlayerFault;
use crate::game::battle::Answer;
use crate::game::battle::digits::Secret;

/// Whoever is in a seat: a script, a built-in opponent, a person, or the other side online.
pub trait Player {
    /// Tells the player something, and returns its answer. A call that is not a question is
    /// answered with [`Answer::Nothing`].
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop>;

    /// Tells a player that gives hints which secret the person has hidden in place of its own.
    fn take_secret(&mut self, _secret: Secret) {}
}

/// Why a game cannot go on.
#[derive(Debug)]
pub enum Stop {
    /// A player has forfeited.
    Fault(Box<PlayerFault>),
    /// Nobody is waiting for the game any more.
    Abandoned,
}

impl From<Box<PlayerFault>> for Stop {
    fn from(fault: Box<PlayerFault>) -> Stop {
        Stop::Fault(fault)
    }
}
