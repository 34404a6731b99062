//! The game over a connection. Nothing here waits without a deadline.

use std::io;
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::message::{Forfeit, Message, Refusal};
use super::wire::{Wire, send};
use super::{CLOCK, SILENCE};
use crate::battle::call::Call;
use crate::battle::cancel::{Cancellable, locked};
use crate::battle::event::EventSink;
use crate::battle::referee::{self, Player, Stop, TurnDecider};
use crate::battle::{
    BattleError, BattleEvent, FaultKind, GameRunner, Hook, LiveEvent, PlayerFault, PlayerSpec,
    Setup, live, player_spec,
};
use crate::game::battle::{Answer, BattleState, Turn};
use crate::game::{Dice, Name, Pair, Seat, Seed};

/// A bot's hooks between two turns, with room for a slow machine.
const BOT_PATIENCE: Duration = Duration::from_secs(30);

impl Cancellable for Mutex<TcpStream> {
    fn release(&self) {
        let _ = locked(self).shutdown(Shutdown::Both);
    }
}

pub struct Link {
    stream: Arc<Mutex<TcpStream>>,
    /// Everything but pings.
    incoming: Receiver<Result<Message, Refusal>>,
    seat: Seat,
    patience: Duration,
    /// The host's. The guest never rolls.
    dice: Dice,
    /// Once nothing more will come from the peer, and why.
    peer_ending: Option<FaultKind>,
}

impl Link {
    pub fn open(
        mut wire: Wire,
        seat: Seat,
        is_peer_human: bool,
        seed: Seed,
        runner: &mut GameRunner,
    ) -> io::Result<Link> {
        let stream = Arc::new(Mutex::new(wire.writer()?));
        runner.cancel.watch(&stream);
        runner.inbox.clock = Some(CLOCK);
        let (person, (sender, incoming)) = (runner.inbox.sender.clone(), sync_channel(4));
        thread::spawn(move || {
            let mut messages = std::iter::repeat_with(|| wire.receive(SILENCE))
                .filter(|message| *message != Ok(Message::Ping));
            messages.any(|message| {
                let is_last = matches!(message, Err(_) | Ok(Message::End { .. }));
                sender.send(message).is_err() || is_last
            });
            // A person who is thinking need not go on.
            person.send(None)
        });
        let pinged = Arc::downgrade(&stream);
        thread::spawn(move || {
            std::iter::repeat_with(|| thread::sleep(Duration::from_secs(1)))
                .map_while(|()| pinged.upgrade())
                .for_each(|stream| send(&locked(&stream), &Message::Ping));
        });
        let patience = if is_peer_human {
            CLOCK + SILENCE
        } else {
            BOT_PATIENCE
        };
        Ok(Link {
            stream,
            incoming,
            seat,
            patience,
            dice: Dice::new(seed),
            peer_ending: None,
        })
    }

    pub fn send(&self, message: &Message) {
        send(&locked(&self.stream), message);
    }

    pub fn play(
        mut self,
        runner: &GameRunner,
        setup: Setup,
        own: &PlayerSpec,
        names: Pair<Name>,
        tell: &dyn Fn(LiveEvent),
    ) -> Result<(), BattleError> {
        let seat = self.seat;
        tell(LiveEvent::Began(
            setup,
            Pair::by_seat(|other| other == seat && own.is_human()),
        ));
        live::announce(player_spec::told_apart(names), tell);
        let players =
            Pair::<Box<dyn Player>>::new(runner.seat(own, setup, seat)?, Box::new(RemotePlayer));
        let (mut state, mut forfeits) = (setup.state(), Vec::new());
        let players = if seat == Seat::First {
            players
        } else {
            players.swapped()
        };
        referee::play(state, players, &mut self, &mut |event| match event {
            BattleEvent::Turn(turn) => {
                // The referee has just applied the same turn to its own copy.
                let _ = state.apply(turn);
                tell(LiveEvent::Battle(BattleEvent::Turn(turn.seen_by(seat))));
            }
            BattleEvent::Fault(fault) if fault.forfeits() => forfeits.push(fault),
            other => tell(LiveEvent::Battle(other)),
        });
        let forfeit = forfeits
            .iter()
            .find(|fault| fault.player == seat)
            .map(|fault| Forfeit {
                kind: fault.kind,
                hook: fault.hook,
            });
        self.send(&Message::End {
            forfeit,
            you_stalled: self.peer_ending == Some(FaultKind::Stalled),
        });
        forfeits.extend(self.peer_forfeit(state.is_over() || forfeit.is_some()));
        // One side can run on to a later hook before it hears of the other's fault. The first fault decides.
        let first = forfeits
            .iter()
            .map(|fault| place_between_turns(fault.hook))
            .min();
        forfeits.retain(|fault| Some(place_between_turns(fault.hook)) == first);
        forfeits
            .into_iter()
            .for_each(|fault| tell(LiveEvent::Battle(BattleEvent::Fault(fault))));
        Ok(())
    }

    /// The peer's forfeit, if it has one to report. Once the game `is_settled`, merely leaving is none.
    fn peer_forfeit(&mut self, is_settled: bool) -> Option<Box<PlayerFault>> {
        // At most an answer or a turn was on its way.
        let ending = (0..4).find_map(|_| {
            if self.peer_ending.is_some() {
                None
            } else {
                self.receive().err()
            }
        })?;
        let is_leaving = matches!(
            ending.kind,
            FaultKind::Disconnected | FaultKind::Stalled | FaultKind::Protocol
        );
        (!is_settled || !is_leaving).then_some(ending)
    }

    /// The next message, or what has become of the peer.
    fn receive(&mut self) -> Result<Message, Box<PlayerFault>> {
        let kind = match self.incoming.recv_timeout(self.patience) {
            Ok(Ok(Message::End {
                forfeit: Some(Forfeit { kind, hook }),
                ..
            })) if kind != FaultKind::Invalid => {
                return Err(Box::new(PlayerFault {
                    hook,
                    ..*self.give_up(kind)
                }));
            }
            Ok(Ok(Message::End {
                you_stalled: true, ..
            })) => {
                self.give_up(FaultKind::Disconnected);
                return Err(PlayerFault::new(self.seat, FaultKind::Stalled, None));
            }
            Ok(Ok(Message::End { .. }) | Err(Refusal::Closed)) => FaultKind::Disconnected,
            Ok(Ok(message)) => return Ok(message),
            Ok(Err(Refusal::Silent)) | Err(_) => FaultKind::Stalled,
            Ok(Err(_)) => FaultKind::Protocol,
        };
        Err(self.give_up(kind))
    }

    fn give_up(&mut self, kind: FaultKind) -> Box<PlayerFault> {
        self.peer_ending = Some(kind);
        PlayerFault::new(!self.seat, kind, None)
    }
}

/// A fault outside any hook, such as a person's clock, falls where an answer was due.
fn place_between_turns(hook: Option<Hook>) -> Option<usize> {
    use Hook::*;
    let order = [
        Load,
        OnGameStart,
        OnTurnEnd,
        OnRoundEnd,
        OnRoundStart,
        OnTurnStart,
        OnGameEnd,
    ];
    order
        .iter()
        .position(|&listed| listed == hook.unwrap_or(OnTurnStart))
}

impl TurnDecider for Link {
    fn decide(&mut self, state: &BattleState, mut answers: Pair<Answer>) -> Result<Turn, Stop> {
        if self.seat == Seat::Second {
            self.send(&Message::Answer {
                answer: answers[Seat::Second],
            });
        }
        match (self.seat, self.receive()?) {
            (Seat::First, Message::Answer { answer }) => {
                answers[Seat::Second] = answer;
                let turn = state.judge(answers, &mut self.dice);
                self.send(&Message::Turn {
                    turn: turn.seen_by(Seat::Second),
                });
                Ok(turn)
            }
            (Seat::Second, Message::Turn { turn }) if state.allows(turn) => Ok(turn),
            _ => Err(self.give_up(FaultKind::Protocol).into()),
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.stream.release();
    }
}

/// The seat whose player is on the other machine, where the same calls are being made.
struct RemotePlayer;

impl Player for RemotePlayer {
    fn call(&mut self, _: Call, _: EventSink) -> Result<Answer, Stop> {
        Ok(Answer::Nothing)
    }
}
