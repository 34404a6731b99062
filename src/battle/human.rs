//! A person, as the referee sees one: a question goes out as a note, and the answer comes by channel.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::call::Call;
use super::event::Notes;
use super::referee::{Player, Stop};
use super::{Fault, FaultKind, Note, Setup, builtin};
use crate::game::Seat;
use crate::game::battle::{Answer, Kind};

/// `None` means that no answer will come.
pub struct Inbox {
    pub sender: Sender<Option<Answer>>,
    receiver: Receiver<Option<Answer>>,
    /// Online, the time allowed for each answer.
    pub clock: Option<Duration>,
}

impl Default for Inbox {
    fn default() -> Inbox {
        let (sender, receiver) = channel();
        Inbox {
            sender,
            receiver,
            clock: None,
        }
    }
}

pub struct Human<'a> {
    seat: Seat,
    kind: Kind,
    /// Hears the same calls, and supplies the hints.
    coach: Box<dyn Player>,
    inbox: &'a Inbox,
}

impl Human<'_> {
    pub fn new(setup: Setup, seat: Seat, inbox: &Inbox) -> Human<'_> {
        Human {
            seat,
            kind: setup.kind,
            coach: builtin::Builtin::Level3.player(setup, seat),
            inbox,
        }
    }
}

impl Player for Human<'_> {
    fn call(&mut self, call: Call, notes: Notes) -> Result<Answer, Stop> {
        let hint = self.coach.call(call, notes)?;
        if !matches!(
            (call, self.kind),
            (Call::Aim { .. } | Call::Guess, _) | (Call::RoundStart, Kind::Digits)
        ) {
            return Ok(Answer::Nothing);
        }
        notes(Note::Asks(self.seat, hint));
        let answer = self
            .inbox
            .receiver
            .recv_timeout(self.inbox.clock.unwrap_or(Duration::MAX));
        answer
            .map_err(|_| Fault::new(self.seat, FaultKind::Timeout, None))?
            .ok_or_else(|| {
                // For the other person, if two share the keyboard.
                let _ = self.inbox.sender.send(None);
                Stop::Abandoned
            })
    }
}
