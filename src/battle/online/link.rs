//! The connection during a game: it exchanges each turn, and finds out what has become of the peer.
//!
//! The peer is the other side, be it the host or the guest. One thread receives its messages, and
//! another pings it, so both go on while a person thinks or a script runs.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Weak};
use std::time::Duration;
use std::{io, thread};

use super::error::Refusal;
use super::limits::{BOT_ANSWER_WITHIN, HUMAN_ANSWER_WITHIN, PING_EVERY, SILENCE};
use super::message::{ForfeitNotice, Message};
use super::own_side::AfterGame;
use super::wire::{Wire, WireSender};
use crate::battle::cancel::Cancellable;
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::human::AnswerSender;
use crate::battle::player::Stop;
use crate::battle::referee::TurnDecider;
use crate::battle::runner::GameRunner;
use crate::game::battle::{Answer, BattleState, Turn};
use crate::game::{Dice, Name, Pair, Seat, Seed};

/// The host is always player 1.
pub const HOST_SEAT: Seat = Seat::First;
/// The guest is always player 2.
pub const GUEST_SEAT: Seat = Seat::Second;
/// The most messages that are held unread. A peer that keeps the protocol sends no more than an
/// answer or a turn, and then its end.
const MOST_UNREAD_MESSAGES: usize = 4;

/// How long a side listens for the peer between games, before it looks for its own answer again.
const LISTEN_FOR: Duration = Duration::from_millis(100);

/// The other side, once it has said who its player is.
pub struct Peer {
    pub wire: Wire,
    pub name: Name,
    pub is_human: bool,
    pub after_game: AfterGame,
}

/// What the peer has just said of a rematch.
pub enum PeerWish {
    Unknown,
    Rematch,
    Left,
}

/// One side's end of a game's connection. Dropping it closes the connection.
pub struct Link {
    sender: Arc<WireSender>,
    /// The peer's messages, but for its pings.
    incoming: Receiver<Result<Message, Refusal>>,
    own_seat: Seat,
    /// How long the peer may take over a message that is due.
    peer_time_limit: Duration,
    /// The referee's dice. Only the host rolls them.
    dice: Dice,
    /// Why nothing more will come from the peer, once that is so.
    peer_ending: Option<FaultKind>,
    /// Whether the peer has sent the last message of the game, and has not given up on this side.
    has_peer_finished: bool,
}

impl Link {
    /// Starts the link's two threads. Cancelling `runner` closes the connection.
    pub fn open(peer: Peer, own_seat: Seat, seed: Seed, runner: &GameRunner) -> io::Result<Link> {
        let sender = Arc::new(peer.wire.sender()?);
        runner.cancel.watch(&sender);

        let (to_link, incoming) = sync_channel(MOST_UNREAD_MESSAGES);
        let human_answers = runner.human_answers.sender();
        thread::spawn(move || forward_messages(peer.wire, &to_link, &human_answers));

        let pinged = Arc::downgrade(&sender);
        thread::spawn(move || ping_until_dropped(&pinged));

        let peer_time_limit = if peer.is_human {
            HUMAN_ANSWER_WITHIN
        } else {
            BOT_ANSWER_WITHIN
        };
        Ok(Link {
            sender,
            incoming,
            own_seat,
            peer_time_limit,
            dice: Dice::new(seed),
            peer_ending: None,
            has_peer_finished: false,
        })
    }

    /// Sends this side's last message, with its own fault if it has forfeited.
    pub fn send_end(&self, own_fault: Option<&PlayerFault>) {
        let forfeit = own_fault.map(|fault| ForfeitNotice {
            kind: fault.kind,
            hook: fault.hook,
        });
        self.sender.send(&Message::End {
            forfeit,
            you_stalled: self.peer_ending == Some(FaultKind::Stalled),
        });
    }

    /// Waits for the peer to end, and returns the fault that its ending would be in mid-game.
    /// Returns `None` if it had ended already, or if it only goes on sending.
    pub fn wait_for_peer_end(&mut self) -> Option<Box<PlayerFault>> {
        if self.peer_ending.is_some() {
            return None;
        }
        for _ in 0..MOST_UNREAD_MESSAGES {
            if let Err(fault) = self.receive() {
                return Some(fault);
            }
        }
        None
    }

    /// Returns whether the game ended in a way that leaves both sides ready for another.
    pub fn is_in_good_order(&self) -> bool {
        self.has_peer_finished
    }

    pub fn ask_for_rematch(&self) {
        self.sender.send(&Message::Rematch);
    }

    /// Listens to the peer for a moment, between two games.
    pub fn listen_between_games(&self) -> PeerWish {
        match self.incoming.recv_timeout(LISTEN_FOR) {
            Err(RecvTimeoutError::Timeout) => PeerWish::Unknown,
            Ok(Ok(Message::Rematch)) => PeerWish::Rematch,
            Ok(_) | Err(RecvTimeoutError::Disconnected) => PeerWish::Left,
        }
    }

    /// Gets ready for a rematch on `seed`.
    pub fn begin_again(&mut self, seed: Seed) {
        self.dice = Dice::new(seed);
        self.peer_ending = None;
        self.has_peer_finished = false;
    }

    /// Takes the guest's answer, judges the turn, and sends the guest what it may see of it.
    fn decide_as_host(&mut self, state: &BattleState, own_answer: Answer) -> Result<Turn, Stop> {
        let Message::Answer { answer } = self.receive()? else {
            return Err(self.give_up_on_peer(FaultKind::Protocol).into());
        };
        let turn = state.judge(Pair::new(own_answer, answer), &mut self.dice);
        self.sender.send(&Message::Turn {
            turn: turn.seen_by(GUEST_SEAT),
        });
        Ok(turn)
    }

    /// Sends the host an answer, and takes the host's turn if it has that answer and the rules allow it.
    fn decide_as_guest(&mut self, state: &BattleState, own_answer: Answer) -> Result<Turn, Stop> {
        self.sender.send(&Message::Answer { answer: own_answer });
        let is_fair = |turn| state.allows(turn) && state.turn_holds(turn, GUEST_SEAT, own_answer);
        match self.receive()? {
            Message::Turn { turn } if is_fair(turn) => Ok(turn),
            _ => Err(self.give_up_on_peer(FaultKind::Protocol).into()),
        }
    }

    /// Returns the peer's next message, or the fault that there will be no more.
    fn receive(&mut self) -> Result<Message, Box<PlayerFault>> {
        let received = self.incoming.recv_timeout(self.peer_time_limit);
        if let Ok(Ok(Message::End { you_stalled, .. })) = received {
            self.has_peer_finished = !you_stalled;
        }
        match received.unwrap_or(Err(Refusal::Silent)) {
            Ok(Message::End {
                forfeit: Some(forfeit),
                ..
            }) if forfeit.kind != FaultKind::Invalid => {
                let mut fault = self.give_up_on_peer(forfeit.kind);
                fault.hook = forfeit.hook;
                Err(fault)
            }
            // The peer has given up on this side, so the fault is this side's own.
            Ok(Message::End {
                you_stalled: true, ..
            }) => {
                self.peer_ending = Some(FaultKind::Disconnected);
                Err(PlayerFault::new(self.own_seat, FaultKind::Stalled, None))
            }
            Ok(Message::End { .. }) | Err(Refusal::Closed) => {
                Err(self.give_up_on_peer(FaultKind::Disconnected))
            }
            Ok(message) => Ok(message),
            Err(Refusal::Silent) => Err(self.give_up_on_peer(FaultKind::Stalled)),
            Err(_) => Err(self.give_up_on_peer(FaultKind::Protocol)),
        }
    }

    /// Stops waiting for the peer, and returns its fault.
    fn give_up_on_peer(&mut self, kind: FaultKind) -> Box<PlayerFault> {
        self.peer_ending = Some(kind);
        PlayerFault::new(!self.own_seat, kind, None)
    }
}

impl TurnDecider for Link {
    /// Only this side's answer is used. The peer's real one is on the other machine.
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop> {
        let own_answer = answers[self.own_seat];
        if self.own_seat == HOST_SEAT {
            self.decide_as_host(state, own_answer)
        } else {
            self.decide_as_guest(state, own_answer)
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.sender.close();
    }
}

/// Passes on every message but the pings, until the connection fails or the link is dropped.
fn forward_messages(
    mut wire: Wire,
    to_link: &SyncSender<Result<Message, Refusal>>,
    human_answers: &AnswerSender,
) {
    loop {
        let received = wire.receive(SILENCE);
        if received == Ok(Message::Ping) {
            continue;
        }
        // The peer has finished, so a person who is thinking need not go on.
        if matches!(received, Ok(Message::End { .. }) | Err(_)) {
            human_answers.abandon();
        }
        let has_failed = received.is_err();
        if to_link.send(received).is_err() || has_failed {
            return;
        }
    }
}

fn ping_until_dropped(sender: &Weak<WireSender>) {
    loop {
        thread::sleep(PING_EVERY);
        let Some(sender) = sender.upgrade() else {
            return;
        };
        sender.send(&Message::Ping);
    }
}
