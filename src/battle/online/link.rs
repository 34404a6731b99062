//! A connection, and the game over it. Nothing here waits without a deadline.

use std::io::{self, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::message::{self, Forfeit, Message, Refusal};
use super::{CLOCK, SILENCE};
use crate::battle::call::Call;
use crate::battle::halt::{Blocker, locked};
use crate::battle::note::Notes;
use crate::battle::referee::{self, Player, Stop, Umpire};
use crate::battle::{Arena, Contender, Event, Fault, FaultKind, NoPlayer, Note, Setup, contender};
use crate::game::series::{Answer, Series, Turn};
use crate::game::{Dice, Name, Pair, Seat, Seed};

/// A bot's hooks between two turns, with room for a slow machine.
const BOT_PATIENCE: Duration = Duration::from_secs(30);

/// A deadline for a whole message, so that one byte a second does not count as an answer.
struct Timed {
    stream: TcpStream,
    /// `None` once it has passed.
    deadline: Option<Instant>,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.ok_or(io::ErrorKind::TimedOut)?.saturating_duration_since(Instant::now());
        // There is one more read after the deadline, for what came while we were suspended.
        self.deadline = self.deadline.filter(|_| !left.is_zero());
        self.stream.set_read_timeout(Some(left.max(Duration::from_millis(1))))?;
        self.stream.read(buffer)
    }
}

pub struct Wire(BufReader<Timed>);

/// A failure shows at the next read.
fn send(mut stream: &TcpStream, message: &Message) {
    let _ = stream.write_all(message::to_line(message).as_bytes());
}

impl Wire {
    pub fn new(stream: TcpStream) -> io::Result<Wire> {
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(SILENCE))?;
        Ok(Wire(BufReader::new(Timed { stream, deadline: None })))
    }

    pub fn send(&self, message: &Message) {
        send(&self.0.get_ref().stream, message);
    }

    pub fn receive(&mut self, within: Duration) -> Result<Message, Refusal> {
        self.0.get_mut().deadline = Some(Instant::now() + within);
        message::read(&mut self.0)
    }

    /// Closing with unread input would reset the connection, and lose the last message.
    pub fn hang_up(mut self) {
        let _ = self.0.get_ref().stream.shutdown(Shutdown::Write);
        self.0.get_mut().deadline = Some(Instant::now() + Duration::from_millis(100));
        let _ = io::copy(&mut self.0.take(1 << 20), &mut io::sink());
    }
}

impl Blocker for Mutex<TcpStream> {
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
    pub fn open(mut wire: Wire, seat: Seat, is_peer_human: bool, arena: &mut Arena) -> io::Result<Link> {
        let stream = Arc::new(Mutex::new(wire.0.get_ref().stream.try_clone()?));
        arena.halt.watch(&stream);
        arena.inbox.clock = Some(CLOCK);
        let (person, (sender, incoming)) = (arena.inbox.sender.clone(), sync_channel(4));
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
        let patience = if is_peer_human { CLOCK + SILENCE } else { BOT_PATIENCE };
        Ok(Link { stream, incoming, seat, patience, dice: Dice::new(Seed::new(0)), peer_ending: None })
    }

    pub fn send(&self, message: &Message) {
        send(&locked(&self.stream), message);
    }

    pub fn play(
        mut self,
        arena: &Arena,
        setup: Setup,
        own: &Contender,
        names: Pair<Name>,
        tell: &dyn Fn(Event),
    ) -> Result<(), NoPlayer> {
        let seat = self.seat;
        let names = contender::told_apart(names);
        tell(Event::Began(setup, Pair(Seat::BOTH).map(|other| other == seat && own.is_human())));
        Seat::BOTH.into_iter().for_each(|seat| tell(Event::Note(Note::Named(seat, names[seat].clone()))));
        let players = Pair::<Box<dyn Player>>::new(arena.seat(own, setup, seat)?, Box::new(Elsewhere));
        let (mut series, mut forfeit) = (setup.series(), None);
        self.dice = Dice::new(setup.seed);
        referee::play(
            series,
            if seat == Seat::First { players } else { players.swapped() },
            &mut self,
            &mut |note| {
                tell(Event::Note(match note {
                    Note::Turn(turn) => {
                        series.apply(turn);
                        Note::Turn(turn.seen_by(seat))
                    }
                    Note::Fault(fault) if fault.player == seat && fault.forfeits() => {
                        forfeit = Some(Forfeit { kind: fault.kind, hook: fault.hook });
                        Note::Fault(fault)
                    }
                    other => other,
                }));
            },
        );
        self.send(&Message::End { forfeit, you_stalled: self.peer_ending == Some(FaultKind::Stalled) });
        if let Some(fault) = self.last_word(series.is_over() || forfeit.is_some()) {
            tell(Event::Note(Note::Fault(fault)));
        }
        Ok(())
    }

    /// The peer's forfeit, if it has one to report. Once the game `is_settled`, merely leaving is none.
    fn last_word(&mut self, is_settled: bool) -> Option<Box<Fault>> {
        // At most an answer or a turn was on its way.
        let ending =
            (0..4).find_map(|_| if self.peer_ending.is_some() { None } else { self.receive().err() })?;
        let is_leaving =
            matches!(ending.kind, FaultKind::Disconnected | FaultKind::Stalled | FaultKind::Protocol);
        (!is_settled || !is_leaving).then_some(ending)
    }

    /// The next message, or what has become of the peer.
    fn receive(&mut self) -> Result<Message, Box<Fault>> {
        let kind = match self.incoming.recv_timeout(self.patience) {
            Ok(Ok(Message::End { forfeit: Some(Forfeit { kind, hook }), .. }))
                if kind != FaultKind::Invalid =>
            {
                return Err(Box::new(Fault { hook, ..*self.give_up(kind) }));
            }
            Ok(Ok(Message::End { you_stalled: true, .. })) => {
                self.give_up(FaultKind::Disconnected);
                return Err(Fault::new(self.seat, FaultKind::Stalled, None));
            }
            Ok(Ok(Message::End { .. }) | Err(Refusal::Closed)) => FaultKind::Disconnected,
            Ok(Ok(message)) => return Ok(message),
            Ok(Err(Refusal::Silent)) | Err(_) => FaultKind::Stalled,
            Ok(Err(_)) => FaultKind::Protocol,
        };
        Err(self.give_up(kind))
    }

    fn give_up(&mut self, kind: FaultKind) -> Box<Fault> {
        self.peer_ending = Some(kind);
        Fault::new(!self.seat, kind, None)
    }
}

impl Umpire for Link {
    fn decide(&mut self, series: &Series, mut answers: Pair<Answer>) -> Result<Turn, Stop> {
        if self.seat == Seat::Second {
            self.send(&Message::Answer { answer: answers[Seat::Second] });
        }
        match (self.seat, self.receive()?) {
            (Seat::First, Message::Answer { answer }) => {
                answers[Seat::Second] = answer;
                let turn = series.judge(answers, &mut self.dice);
                self.send(&Message::Turn { turn: turn.seen_by(Seat::Second) });
                Ok(turn)
            }
            (Seat::Second, Message::Turn { turn }) if { *series }.apply(turn).is_some() => Ok(turn),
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
struct Elsewhere;

impl Player for Elsewhere {
    fn call(&mut self, _: Call, _: Notes) -> Result<Answer, Stop> {
        Ok(Answer::Nothing)
    }
}
