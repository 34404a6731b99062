//! A person, as the referee sees one: a question goes out as a note, and the answer comes by channel.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::call::Call;
use super::event::EventSink;
use super::referee::{Player, Stop};
use super::{BattleEvent, FaultKind, PlayerFault, Setup, builtin};
use crate::game::Seat;
use crate::game::battle::{Answer, BattleKind};

/// `None` means that no answer will come.
pub struct HumanAnswers {
    pub sender: Sender<Option<Answer>>,
    receiver: Receiver<Option<Answer>>,
    /// Online, the time allowed for each answer.
    pub clock: Option<Duration>,
}

impl Default for HumanAnswers {
    fn default() -> HumanAnswers {
        let (sender, receiver) = channel();
        HumanAnswers {
            sender,
            receiver,
            clock: None,
        }
    }
}

pub struct Human<'a> {
    seat: Seat,
    kind: BattleKind,
    /// Hears the same calls, and supplies the hints.
    coach: Box<dyn Player>,
    inbox: &'a HumanAnswers,
}

impl Human<'_> {
    pub fn new(setup: Setup, seat: Seat, inbox: &HumanAnswers) -> Human<'_> {
        Human {
            seat,
            kind: setup.kind,
            coach: builtin::Builtin::Level3.player(setup, seat),
            inbox,
        }
    }
}

impl Player for Human<'_> {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        let hint = self.coach.call(call, events)?;
        if !matches!(
            (call, self.kind),
            (Call::Aim { .. } | Call::Guess, _) | (Call::RoundStart, BattleKind::Digits)
        ) {
            return Ok(Answer::Nothing);
        }
        events(BattleEvent::Asks(self.seat, hint));
        let answer = self
            .inbox
            .receiver
            .recv_timeout(self.inbox.clock.unwrap_or(Duration::MAX));
        answer
            .map_err(|_| PlayerFault::new(self.seat, FaultKind::Timeout, None))?
            .ok_or_else(|| {
                // For the other person, if two share the keyboard.
                let _ = self.inbox.sender.send(None);
                Stop::Abandoned
            })
    }
}
