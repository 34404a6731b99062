//! A person, as the referee sees one. A question goes out as an event, and the answer comes back
//! through a channel.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::builtin::Builtin;
use super::call::Call;
use super::event::{BattleEvent, EventSink};
use super::fault::{FaultKind, PlayerFault};
use super::player::{Player, Stop};
use super::setup::Setup;
use crate::game::Seat;
use crate::game::battle::{Answer, BattleKind};

/// What reaches a game that is waiting for a person.
enum HumanInput {
    Answer(Answer),
    /// The person wants another game online.
    Rematch,
    /// No answer will come.
    Abandon,
}

/// The end of the channel into which a front end puts people's answers.
#[derive(Clone)]
pub struct AnswerSender(Sender<HumanInput>);

impl AnswerSender {
    /// Answers the question that is open.
    pub fn answer(&self, answer: Answer) {
        self.send(HumanInput::Answer(answer));
    }

    /// Tells the game that no answer will come, to this question or a later one.
    pub fn abandon(&self) {
        self.send(HumanInput::Abandon);
    }

    /// Asks for another game, once an online one is over.
    pub fn ask_for_rematch(&self) {
        self.send(HumanInput::Rematch);
    }

    fn send(&self, input: HumanInput) {
        // The game may have ended meanwhile.
        let _ = self.0.send(input);
    }
}

/// The end of the channel from which a game takes people's answers. Two people at one keyboard
/// share it.
pub struct HumanAnswers {
    sender: AnswerSender,
    receiver: Receiver<HumanInput>,
    /// The time allowed for each answer. There is a limit only online.
    clock: Duration,
}

impl Default for HumanAnswers {
    fn default() -> HumanAnswers {
        let (sender, receiver) = channel();
        HumanAnswers {
            sender: AnswerSender(sender),
            receiver,
            clock: Duration::MAX,
        }
    }
}

impl HumanAnswers {
    /// Returns a handle through which another thread can answer.
    pub fn sender(&self) -> AnswerSender {
        self.sender.clone()
    }

    /// Makes a person forfeit who takes longer than `clock` over an answer.
    pub fn set_clock(&mut self, clock: Duration) {
        self.clock = clock;
    }

    /// Drops whatever was sent for a game that is over, so that it cannot reach the next.
    pub fn forget_unread(&self) {
        while self.receiver.try_recv().is_ok() {}
    }

    /// Returns whether a rematch has been asked for, without waiting.
    pub fn wants_rematch(&self) -> bool {
        self.receiver
            .try_iter()
            .any(|input| matches!(input, HumanInput::Rematch))
    }

    /// Waits for the answer of the person in `seat`.
    fn receive(&self, seat: Seat) -> Result<Answer, Stop> {
        match self.receiver.recv_timeout(self.clock) {
            Ok(HumanInput::Answer(answer)) => Ok(answer),
            Ok(HumanInput::Rematch) => self.receive(seat),
            Ok(HumanInput::Abandon) => {
                // It is put back for the other person, in case two share the keyboard.
                self.sender.abandon();
                Err(Stop::Abandoned)
            }
            Err(_) => Err(PlayerFault::new(seat, FaultKind::Timeout, None).into()),
        }
    }
}

/// A person in a seat.
pub struct Human<'a> {
    seat: Seat,
    kind: BattleKind,
    /// A built-in opponent that hears the same calls. Its answers are the hints.
    adviser: Box<dyn Player>,
    answers: &'a HumanAnswers,
}

impl Human<'_> {
    /// Seats a person whose answers will come from `answers`.
    pub fn new(setup: Setup, seat: Seat, answers: &HumanAnswers) -> Human<'_> {
        Human {
            seat,
            kind: setup.kind,
            adviser: Builtin::Boss.player(setup, seat),
            answers,
        }
    }

    /// Returns whether `call` wants an answer.
    fn is_question(&self, call: Call) -> bool {
        match call {
            Call::Aim { .. } | Call::Guess => true,
            Call::RoundStart => self.kind == BattleKind::Digits,
            _ => false,
        }
    }
}

impl Player for Human<'_> {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        let hint = self.adviser.call(call, events)?;
        if !self.is_question(call) {
            return Ok(Answer::Nothing);
        }
        events(BattleEvent::Asks(self.seat, hint));
        let answer = self.answers.receive(self.seat)?;
        if let (Call::RoundStart, Answer::Number(secret)) = (call, answer) {
            self.adviser.take_secret(secret);
        }
        Ok(answer)
    }
}
