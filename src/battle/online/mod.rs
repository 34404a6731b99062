//! A battle between two machines. Each runs the referee's loop for its own player, and the host judges.
//!
//! Only answers go to the host and only turns go to the guest, so no code and no log crosses the wire.

mod handshake;
mod link;
mod message;
mod wire;

use std::io;
use std::net::{SocketAddr, TcpListener, TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};

use self::link::Link;
pub use self::message::Refusal;
use self::message::{Message, PROTOCOL};
use self::wire::Wire;
use super::{BattleError, GameRunner, LiveEvent, LiveGame, Setup};
use crate::game::battle::Rounds;
use crate::game::{Name, Pair, Seat, Seed};
use crate::store::Store;

pub const USUAL_ADDRESS: &str = "127.0.0.1:7117";
/// What a person has for each answer.
pub const CLOCK: Duration = Duration::from_secs(120);
/// Each side pings every second, so this much silence means that it is gone or stopped.
pub const SILENCE: Duration = Duration::from_secs(10);

/// Why there is no game.
#[derive(Debug)]
pub enum ConnectError {
    CannotListen(String, io::Error),
    CannotReach(String, io::Error),
    Refused(Refusal),
    NotAHost(String),
}

/// Longer than other seeds: an opponent who could try them all could foretell every choice.
pub fn secret_seed() -> Seed {
    Seed::new(rand::random_range(1..1_000_000_000_000))
}

/// Eight characters, none of which is easily taken for another.
pub fn fresh_code() -> Name {
    const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
    Name::salvaged(
        &(0..8)
            .map(|_| char::from(LETTERS[rand::random_range(0..LETTERS.len())]))
            .collect::<String>(),
    )
}

/// An open port that no guest has come through yet.
pub struct Host {
    listener: TcpListener,
    pub address: SocketAddr,
    pub code: Name,
}

impl Host {
    pub fn listen(address: &str, code: Name) -> Result<Host, BattleError> {
        let open = || {
            let listener = TcpListener::bind(address)?;
            listener.set_nonblocking(true)?;
            Ok(Host {
                address: listener.local_addr()?,
                listener,
                code,
            })
        };
        open()
            .map_err(|error| BattleError::Online(ConnectError::CannotListen(address.into(), error)))
    }

    /// Without `rounds`, the usual number is played, which depends on whether either side is a person.
    pub fn start(
        self,
        store: Store,
        mut setup: Setup,
        rounds: Option<Rounds>,
        asked: String,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start(wake, move |runner, tell| {
            let own = runner.admit(&store, setup, &asked)?;
            let name = own.name(setup.kind, Seat::First);
            let offer = Message::Offer {
                game: setup.kind,
                name: name.clone(),
                human: own.is_human(),
            };
            let Some(guest) = handshake::wait(self, &offer, &runner.cancel, tell) else {
                return Ok(());
            };
            setup.rounds =
                rounds.unwrap_or(setup.kind.usual_rounds(own.is_human() || guest.is_human));
            let link = Link::open(guest.wire, Seat::First, guest.is_human, setup.seed, runner)?;
            link.send(&Message::Start {
                rounds: setup.rounds,
            });
            link.play(runner, setup, &own, Pair::new(name, guest.name), tell)
        })
    }
}

/// The game and the rounds in `setup` are replaced by the host's.
pub fn join(
    store: Store,
    mut setup: Setup,
    address: String,
    code: Name,
    asked: String,
    wake: impl Fn() + Send + 'static,
) -> LiveGame {
    LiveGame::start(
        wake,
        move |runner: &mut GameRunner, tell: &dyn Fn(LiveEvent)| {
            let unreachable =
                |error| BattleError::Online(ConnectError::CannotReach(address.clone(), error));
            let unexpected = |reply| match reply {
                Ok(Message::Refused { reason, .. }) => {
                    BattleError::Online(ConnectError::Refused(reason))
                }
                _ => BattleError::Online(ConnectError::NotAHost(address.clone())),
            };
            let mut wire = connect(&address).and_then(Wire::new).map_err(unreachable)?;
            wire.send(&Message::Hello {
                protocol: PROTOCOL,
                code: code.to_string(),
            });
            let (host, is_host_human) = match wire.receive(SILENCE) {
                Ok(Message::Offer { game, name, human }) => {
                    setup.kind = game;
                    (name, human)
                }
                other => return Err(unexpected(other)),
            };
            let own = runner.admit(&store, setup, &asked)?;
            let name = own.name(setup.kind, Seat::Second);
            wire.send(&Message::Ready {
                name: name.clone(),
                human: own.is_human(),
            });
            setup.rounds = match wire.receive(SILENCE) {
                Ok(Message::Start { rounds }) => rounds,
                other => return Err(unexpected(other)),
            };
            Link::open(wire, Seat::Second, is_host_human, setup.seed, runner)?.play(
                runner,
                setup,
                &own,
                Pair::new(host, name),
                tell,
            )
        },
    )
}

/// Tries for a moment, since a script may start the host and the guest together.
fn connect(address: &str) -> io::Result<TcpStream> {
    let (targets, began): (Vec<SocketAddr>, _) =
        (address.to_socket_addrs()?.take(4).collect(), Instant::now());
    let mut error = io::ErrorKind::InvalidInput.into();
    while began.elapsed() < Duration::from_secs(2) {
        for target in &targets {
            match TcpStream::connect_timeout(target, SILENCE / 2) {
                Ok(stream) => return Ok(stream),
                Err(refusal) => error = refusal,
            }
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Err(error)
}
