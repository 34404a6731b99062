//! The host's wait for its guest.
//!
//! Anyone who connects is a caller, and the first caller to give the right code and be ready is
//! the guest. Each caller gets a thread and a deadline, so that none can hold up another.

use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use super::error::Refusal;
use super::limits::{HELLO_WITHIN, READY_WITHIN};
use super::link::Peer;
use super::message::{Message, PROTOCOL};
use super::own_side::AfterGame;
use super::wire::Wire;
use crate::battle::cancel::CancelToken;
use crate::battle::live_event::{LiveEvent, LiveEventSink};
use crate::game::Name;

/// How many callers are dealt with at a time.
const MOST_PENDING_CALLERS: usize = 64;
/// How often the host looks for new callers, and at whether it has been cancelled.
const LOOK_EVERY: Duration = Duration::from_millis(25);
/// What each wrong code adds to the delay before any later code is answered.
const DELAY_PER_WRONG_CODE: Duration = Duration::from_millis(250);
/// The number of wrong codes after which the delay grows no more.
const MOST_DELAYS: u32 = 8;

/// Answers callers until one becomes the guest, and sends news of those who are turned away.
/// Returns `None` if the wait is cancelled first. The port is closed on return.
pub fn wait_for_guest(
    listener: TcpListener,
    code: Name,
    offer: Message,
    cancel: &CancelToken,
    send: LiveEventSink,
) -> Option<Peer> {
    let (finished_sender, finished) = channel();
    let handshake = Arc::new(Handshake {
        code,
        offer,
        wrong_codes: AtomicU32::new(0),
        has_guest: AtomicBool::new(false),
        finished: finished_sender,
    });
    let mut pending = PendingCallers::default();
    while !cancel.is_cancelled() {
        pending.accept_new(&listener, &handshake);
        match finished.recv_timeout(LOOK_EVERY) {
            Ok(Admission::Guest(guest)) => return Some(guest),
            Ok(Admission::Refused(address, reason)) => send(LiveEvent::TurnedAway(address, reason)),
            Err(_) => {}
        }
    }
    None
}

/// How a caller's handshake ended.
enum Admission {
    Guest(Peer),
    Refused(SocketAddr, Refusal),
}

/// A connection whose handshake is in progress.
struct Caller {
    socket: TcpStream,
    address: SocketAddr,
    has_said_hello: AtomicBool,
}

/// The callers that are being dealt with, the oldest first. Each is shared with its thread.
#[derive(Default)]
struct PendingCallers(Vec<Arc<Caller>>);

impl PendingCallers {
    /// Starts a handshake with each new caller that there is room for.
    fn accept_new(&mut self, listener: &TcpListener, handshake: &Arc<Handshake>) {
        // When a thread ends, it leaves this list as the only holder of its caller.
        self.0.retain(|caller| Arc::strong_count(caller) > 1);
        loop {
            if self.is_full() {
                self.dismiss_longest_silent();
            }
            if self.is_full() {
                return;
            }
            let Ok((socket, address)) = listener.accept() else {
                return;
            };
            let caller = Arc::new(Caller {
                socket,
                address,
                has_said_hello: AtomicBool::new(false),
            });
            self.0.push(Arc::clone(&caller));
            let handshake = Arc::clone(handshake);
            // If there is no thread to be had, the caller is dropped.
            let _ = thread::Builder::new().spawn(move || handshake.answer(&caller));
        }
    }

    fn is_full(&self) -> bool {
        self.0.len() >= MOST_PENDING_CALLERS
    }

    /// Ends the wait for the oldest caller that has not said hello, if there is one. So callers who
    /// say nothing cannot keep the guest out.
    fn dismiss_longest_silent(&mut self) {
        let is_silent = |caller: &Arc<Caller>| !caller.has_said_hello.load(Ordering::SeqCst);
        if let Some(index) = self.0.iter().position(is_silent) {
            let caller = self.0.remove(index);
            // Its thread finds the input closed, and turns it away.
            let _ = caller.socket.shutdown(Shutdown::Read);
        }
    }
}

/// What the threads of all the callers share.
struct Handshake {
    code: Name,
    offer: Message,
    /// How many wrong codes all the callers together have given.
    wrong_codes: AtomicU32,
    has_guest: AtomicBool,
    finished: Sender<Admission>,
}

/// What a caller says of its player when it is ready.
struct Introduction {
    name: Name,
    is_human: bool,
    after_game: AfterGame,
}

impl Handshake {
    /// Deals with one caller from start to end, and tells the host how it went.
    fn answer(&self, caller: &Caller) {
        let admission = match self.admit(caller) {
            Ok(guest) => Admission::Guest(guest),
            Err(reason) => Admission::Refused(caller.address, reason),
        };
        // The host may have stopped waiting.
        let _ = self.finished.send(admission);
    }

    /// Returns the caller as the guest, or tells it why not and hangs up.
    fn admit(&self, caller: &Caller) -> Result<Peer, Refusal> {
        let Ok(mut wire) = caller.socket.try_clone().and_then(Wire::new) else {
            return Err(Refusal::Closed);
        };
        match self.exchange_greetings(&mut wire, caller) {
            Ok(Introduction {
                name,
                is_human,
                after_game,
            }) => Ok(Peer {
                after_game,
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

    /// Takes the caller's hello, offers the game, and waits for the caller to be ready.
    fn exchange_greetings(
        &self,
        wire: &mut Wire,
        caller: &Caller,
    ) -> Result<Introduction, Refusal> {
        let Message::Hello { protocol, code } = wire.receive(HELLO_WITHIN)? else {
            return Err(Refusal::Malformed);
        };
        if protocol != PROTOCOL {
            return Err(Refusal::Version);
        }
        caller.has_said_hello.store(true, Ordering::SeqCst);
        self.check_code(&code)?;

        wire.send(&self.offer);
        let Message::Ready {
            name,
            human,
            rematch,
        } = wire.receive(READY_WITHIN)?
        else {
            return Err(Refusal::Malformed);
        };
        let had_guest = self.has_guest.swap(true, Ordering::SeqCst);
        if had_guest {
            return Err(Refusal::Busy);
        }
        Ok(Introduction {
            name,
            is_human: human,
            after_game: AfterGame::of_field(rematch),
        })
    }

    /// Checks a caller's code, after a delay that grows with the wrong codes before it. A right
    /// code waits too, or a guesser could hang up as soon as the answer was slow.
    fn check_code(&self, given: &str) -> Result<(), Refusal> {
        let is_right = Name::new(given).is_ok_and(|given| given.key() == self.code.key());
        let earlier_wrong_codes = if is_right {
            self.wrong_codes.load(Ordering::SeqCst)
        } else {
            self.wrong_codes.fetch_add(1, Ordering::SeqCst)
        };
        thread::sleep(DELAY_PER_WRONG_CODE * earlier_wrong_codes.min(MOST_DELAYS));
        if is_right {
            Ok(())
        } else {
            Err(Refusal::WrongCode)
        }
    }
}
