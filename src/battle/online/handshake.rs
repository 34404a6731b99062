//! The host's wait for its guest. Each caller gets a thread and a deadline, so none can hold up another.

use std::net::{Shutdown, SocketAddr, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use super::message::{Message, PROTOCOL, Refusal};
use super::wire::Wire;
use super::{Host, SILENCE};
use crate::battle::LiveEvent;
use crate::battle::cancel::CancelToken;
use crate::game::Name;

const MOST_CALLERS: usize = 64;
const HELLO_WITHIN: Duration = Duration::from_secs(5);
/// Each wrong code adds this to the wait before any later code is judged, up to [`MOST_PENALTIES`] times.
/// A right code waits too, or a guesser could hang up as soon as the answer was slow.
const PENALTY: Duration = Duration::from_millis(250);
const MOST_PENALTIES: u32 = 8;

pub struct Guest {
    pub wire: Wire,
    pub name: Name,
    pub is_human: bool,
}

struct Handshake {
    code: Name,
    offer: Message,
    wrong_codes: AtomicU32,
    is_taken: AtomicBool,
}

/// A connection that is being dealt with. Its thread holds the other reference.
struct Caller {
    stream: TcpStream,
    has_spoken: AtomicBool,
}

/// `None` if the host gave up waiting.
pub fn wait(
    host: Host,
    offer: &Message,
    cancel: &CancelToken,
    tell: &dyn Fn(LiveEvent),
) -> Option<Guest> {
    let (wrong_codes, is_taken) = Default::default();
    let handshake = Arc::new(Handshake {
        code: host.code,
        offer: offer.clone(),
        wrong_codes,
        is_taken,
    });
    let (sender, outcomes) = channel::<(SocketAddr, Result<Guest, Refusal>)>();
    let mut callers: Vec<Arc<Caller>> = Vec::new();
    while !cancel.is_cancelled() {
        callers.retain(|caller| Arc::strong_count(caller) > 1);
        while make_room(&mut callers)
            && let Ok((stream, address)) = host.listener.accept()
        {
            let caller = Arc::new(Caller {
                stream,
                has_spoken: AtomicBool::new(false),
            });
            callers.push(caller.clone());
            let (handshake, sender) = (handshake.clone(), sender.clone());
            // If there is no thread to be had, the caller is dropped.
            let _ = thread::Builder::new()
                .spawn(move || sender.send((address, handshake.receive(&caller))).is_ok());
        }
        match outcomes.recv_timeout(Duration::from_millis(25)) {
            Ok((_, Ok(guest))) => return Some(guest),
            Ok((address, Err(reason))) => tell(LiveEvent::TurnedAway(address, reason)),
            Err(_) => {}
        }
    }
    None
}

/// When the porch is full, whoever has been silent longest leaves. Returns whether there is room.
fn make_room(callers: &mut Vec<Arc<Caller>>) -> bool {
    let silent = callers
        .iter()
        .position(|caller| !caller.has_spoken.load(Ordering::SeqCst));
    if let Some(index) = silent.filter(|_| callers.len() >= MOST_CALLERS) {
        let _ = callers.remove(index).stream.shutdown(Shutdown::Read);
    }
    callers.len() < MOST_CALLERS
}

impl Handshake {
    fn receive(&self, caller: &Caller) -> Result<Guest, Refusal> {
        let mut wire = caller
            .stream
            .try_clone()
            .and_then(Wire::new)
            .map_err(|_| Refusal::Closed)?;
        match self.question(&mut wire, caller) {
            Ok((name, is_human)) => Ok(Guest {
                wire,
                name,
                is_human,
            }),
            Err(reason) => {
                wire.send(&Message::Refused {
                    reason,
                    protocol: PROTOCOL,
                });
                wire.hang_up();
                Err(reason)
            }
        }
    }

    fn question(&self, wire: &mut Wire, caller: &Caller) -> Result<(Name, bool), Refusal> {
        let code = match wire.receive(HELLO_WITHIN)? {
            Message::Hello {
                protocol: PROTOCOL,
                code,
            } => code,
            Message::Hello { .. } => return Err(Refusal::Version),
            _ => return Err(Refusal::Malformed),
        };
        caller.has_spoken.store(true, Ordering::SeqCst);
        let is_right = Name::new(&code).is_ok_and(|code| code.key() == self.code.key());
        thread::sleep(
            PENALTY
                * self
                    .wrong_codes
                    .fetch_add((!is_right).into(), Ordering::SeqCst)
                    .min(MOST_PENALTIES),
        );
        if !is_right {
            return Err(Refusal::WrongCode);
        }
        wire.send(&self.offer);
        // The guest loads its script now.
        let Message::Ready { name, human } = wire.receive(2 * SILENCE)? else {
            return Err(Refusal::Malformed);
        };
        if self.is_taken.swap(true, Ordering::SeqCst) {
            Err(Refusal::Busy)
        } else {
            Ok((name, human))
        }
    }
}
